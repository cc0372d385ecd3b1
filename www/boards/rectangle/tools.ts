import { html } from "lit/html.js";
import { same } from "../../engine/squares";
import type { RectangleSetup, Square } from "../../engine/wasm";
import type { Geometry } from "../../scene/geometry";
import type { Drag, Tool, Workbench } from "../editing";
import { markerTools } from "../markers";
import { withStarts, withWalls } from "./edits";

type Paint = (problem: RectangleSetup, squares: Square[], add: boolean) => RectangleSetup;

/** A stroke that adds all along its way, or removes. */
function stroke(bench: Workbench, problem: RectangleSetup, paint: Paint, first: Square, add: boolean): Drag {
  let painted = problem;
  return bench.stroke((squares) => {
    painted = paint(painted, [first, ...squares], add);
    return painted;
  });
}

/** A stroke that begins on a wall clears walls, and one that begins on a start removes starts. Any other adds. */
export function rectangleTools(problem: RectangleSetup, { isStart }: Geometry): Tool[] {
  const paintWalls = (bench: Workbench, first: Square): Drag | null => {
    if (isStart(first) || same(first, problem.target)) return null;
    return stroke(bench, problem, withWalls, first, withWalls(problem, [first], true).walls !== problem.walls);
  };
  const wall: Tool = {
    name: "wall",
    label: ({ tools }) => tools.wall,
    click: (bench, square) => paintWalls(bench, square)?.([square]),
    grab: (bench, square, marker) => (marker ? null : paintWalls(bench, square)),
  };
  const starts: Tool = {
    name: "starts",
    label: ({ tools }) => tools.starts,
    click: (bench, square) => bench.change(() => withStarts(problem, [square], !isStart(square))),
    grab: (bench, square, marker) =>
      marker === "target" ? null : stroke(bench, problem, withStarts, square, !isStart(square) || !problem.starts),
    help: ({ words }) => html`<p class="muted">${words.detail.moreStarts}</p>`,
  };
  return [...markerTools(problem), wall, starts];
}
