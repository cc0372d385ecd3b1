// A board as attributes, and attributes as a link.
import { type Panel, type Setup, spellProblem, type View } from "../engine/wasm";

/** A flag has the empty text as its value. */
export type Attributes = [key: string, value: string][];

export const EMBED_PANELS: Panel[] = ["controls", "timeline", "caption"];
export const ALL_PANELS: Panel[] = [...EMBED_PANELS, "queue", "code"];

/** The walls are text already, and a large maze is slow to spell again. */
function spell(problem: Setup): Attributes {
  if (problem.board === "snakes" || !problem.walls) return spellProblem(problem);
  return [...spellProblem({ ...problem, walls: "" }), ["walls", problem.walls]];
}

/** View keys that have their default are left out. The default `panels` depends on where the board will show. */
export function attributesOf(problem: Setup, view: View, usualPanels: Panel[]): Attributes {
  const unless = (value: string, usual: string): string | null => (value === usual ? null : value);
  const values: Record<keyof View, string | null> = {
    at: view.at,
    grain: unless(view.grain, "layer"),
    lang: view.lang,
    theme: unless(view.theme, "auto"),
    panels: unless(ALL_PANELS.filter((panel) => view.panels.includes(panel)).join(" "), usualPanels.join(" ")),
    speed: view.speed,
    autoplay: view.autoplay ? "" : null,
    readonly: view.readonly ? "" : null,
    loop: view.loop?.join("..").replace(/^layer:0\.\.end$/, "") ?? null,
    quiz: view.quiz,
    mistake: view.mistake,
    coordinates: unless(view.coordinates, "rowcol"),
    code: unless(view.code, "python"),
    show: unless(view.show.join(" "), ""),
  };
  return [...spell(problem), ...Object.entries(values).filter((entry): entry is [string, string] => entry[1] !== null)];
}

/** The part of a link after `#`. */
export function fragmentOf(attributes: Attributes): string {
  return `${new URLSearchParams([["v", "1"], ...attributes])}`
    .replace(/%(2C|3B|3A)/g, decodeURIComponent)
    .replace(/=(?=&|$)/g, "");
}
