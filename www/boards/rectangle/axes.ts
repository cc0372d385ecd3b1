import { range } from "../../engine/squares";
import type { Drawing } from "../../scene/drawing";
import type { Shape } from "../../scene/shapes";
import { fileName } from "./geometry";

const INTERVALS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000];

/** The names of the rows and columns in view, as many as fit, and the board's edge. */
export function axes({ layout, palette, snapshot }: Drawing): Shape[] {
  const { view, side } = layout;
  const edge: Shape = { kind: "rect", ...view, stroke: palette.line, line: 2 };
  if (!layout.axes) return [edge];
  const [row, col, rows, cols] = layout.area;
  const needed = 8 + 7 * String(Math.max(row + rows, col + cols) - 1).length;
  const interval = INTERVALS.find((squares) => squares * side >= (squares === 1 ? needed : 44)) ?? 5000;
  const named = (from: number, count: number): number[] => {
    const first = Math.ceil(from / interval);
    return range(Math.ceil((from + count) / interval) - first, first).map((nth) => nth * interval);
  };
  const chess = snapshot.coordinates === "a1";
  const text = { kind: "text", size: 11, fill: palette.muted } as const;
  return [
    edge,
    ...named(col, cols).flatMap((index): Shape[] => {
      const [x] = layout.point(0, index + 0.5);
      return layout.shows([x, view.y])
        ? [{ ...text, at: [x, view.y - 10], text: chess ? fileName(index) : `${index}` }]
        : [];
    }),
    ...named(row, rows).flatMap((index): Shape[] => {
      const [, y] = layout.point(index + 0.5, 0);
      const name = `${chess ? layout.rows - index : index}`;
      return layout.shows([view.x, y]) ? [{ ...text, at: [view.x - 6, y], align: "end", text: name }] : [];
    }),
  ];
}
