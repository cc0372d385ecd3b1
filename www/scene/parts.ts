// The usual choices of a decoration.
import { range } from "../engine/squares";
import type { Decoration } from "./drawing";
import type { Layout } from "./layout";

export const PAWN =
  "M-20 33v-3q0-5 5-6c6-6 8-14 9-23h-5q-2-5 4-7a13.5 13.5 0 1 1 14 0q6 2 4 7h-5c1 9 3 17 9 23q5 1 5 6v3z";

export const chequered: Decoration["tile"] = (palette, [row, col]) => ((row + col) % 2 ? palette.dark : palette.light);

export const centredDisc: Decoration["disc"] = (side, at) => ({ at, radius: side * (side < 30 ? 0.43 : 0.34) });

/** A path along the top and the left of every square in view. */
export function linesBetweenSquares(layout: Layout): string {
  const [row, col, rows, cols] = layout.area;
  const { side } = layout;
  const across = range(rows, row).map((line) => `M${layout.point(line, col)}h${cols * side}`);
  const down = range(cols, col).map((line) => `M${layout.point(row, line)}v${rows * side}`);
  return [...across, ...down].join("");
}
