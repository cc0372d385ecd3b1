// A board as attributes, and attributes as a link.
import { checkView, type Panel, type Setup, spellProblem, type View } from "../engine/wasm";

/** A flag has the empty text as its value. */
export type Attributes = [key: string, value: string][];

export const EMBED_PANELS: Panel[] = ["controls", "timeline", "caption"];
export const ALL_PANELS: Panel[] = [...EMBED_PANELS, "queue", "code"];

/** The walls are text already, and a large maze is slow to spell again. */
function spell(problem: Setup): Attributes {
  if (problem.board === "snakes" || !problem.walls) return spellProblem(problem);
  return [...spellProblem({ ...problem, walls: "" }), ["walls", problem.walls]];
}

/** A key that is off has no text. */
function texts(view: View): Record<string, string | null> {
  return {
    ...view,
    panels: ALL_PANELS.filter((panel) => view.panels.includes(panel)).join(" "),
    autoplay: view.autoplay ? "" : null,
    readonly: view.readonly ? "" : null,
    loop: view.loop?.join("..").replace(/^layer:0\.\.end$/, "") ?? null,
    show: view.show.join(" "),
  };
}

/** View keys that have their default are left out. The default `panels` depends on where the board will show. */
export function attributesOf(problem: Setup, view: View, usualPanels: Panel[]): Attributes {
  const usual = texts({ ...checkView({}), panels: usualPanels });
  const differs = ([key, value]: [string, string | null]): boolean => key === "at" || value !== usual[key];
  return [...spell(problem), ...(Object.entries(texts(view)).filter(differs) as Attributes)];
}

/** The part of a link after `#`. */
export function fragmentOf(attributes: Attributes): string {
  return `${new URLSearchParams([["v", "1"], ...attributes])}`
    .replace(/%(2C|3B|3A)/g, decodeURIComponent)
    .replace(/=(?=&|$)/g, "");
}
