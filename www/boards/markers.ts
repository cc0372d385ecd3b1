// The start and the target, which every kind of board edits alike.
import { html } from "lit/html.js";
import { range } from "../engine/squares";
import { checkProblem, isRefusal, type Setup, type Square } from "../engine/wasm";
import type { Geometry } from "../scene/geometry";
import { check, field, type Markup } from "../widgets";
import type { Marker, Tool, Workbench } from "./editing";

/** A start that is set takes the place of all the starts. */
export function withMarker(problem: Setup, marker: Marker, square: unknown): unknown {
  return { ...problem, ...(marker === "start" && { starts: undefined }), [marker]: square };
}

/** Setting one marker chooses the tool of the other, so that two clicks state a problem. */
export function markerTools(problem: Setup): Tool[] {
  const tool = (marker: Marker, next: Marker): Tool => ({
    name: marker,
    label: ({ tools }) => tools[marker],
    click(bench, square) {
      if (bench.change(() => withMarker(problem, marker, square))) bench.choose(next);
    },
  });
  return [tool("start", "target"), tool("target", "start")];
}

function canHoldTarget(problem: Setup, target: Square | null | undefined): boolean {
  try {
    return checkProblem({ ...problem, target }).target !== null;
  } catch (error) {
    if (isRefusal(error)) return false;
    throw error;
  }
}

/** The target returns to where it was; failing that to its usual place, a free square near the last corner, or the start. */
function toggleTarget(bench: Workbench, { problem, rows, cols, squareAt }: Geometry, isRemoved: boolean): void {
  const nearCorner = range(9).map((nth) => squareAt([rows - 1 - Math.floor(nth / 3), cols - 1 - (nth % 3)]));
  const places = [bench.removedTarget, undefined, ...nearCorner, problem.start];
  bench.removedTarget = problem.target;
  bench.change(() => ({
    ...problem,
    target: isRemoved ? null : places.find((place) => canHoldTarget(problem, place)),
  }));
}

export function markerFields(bench: Workbench, geometry: Geometry): Markup {
  const { problem, spell, fewStarts, startCount } = geometry;
  const { words } = bench;
  const set = (marker: Marker) => (text: string) => bench.change(() => withMarker(problem, marker, spell(text)));
  const setStarts = (text: string): boolean => {
    const names = text.split(";").map((name) => spell(name.trim()));
    const starts = geometry.figure ? names : names.join(";");
    return names.length === 1 ? set("start")(text) : bench.change(() => ({ ...problem, start: undefined, starts }));
  };
  const { target } = problem;
  return html`<div class="row fields">
    ${field(words.tools.start, fewStarts.map(words.name).join("; ") || words.squares(startCount), setStarts)}
    ${field(words.tools.target, target === null ? "" : words.name(target), (text) => set("target")(text || "none"))}
    ${check(words.settings.noTarget, target === null, (none) => toggleTarget(bench, geometry, none))}
  </div>`;
}
