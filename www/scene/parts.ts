// The usual choices of a decoration.
import { range } from "../engine/squares";
import type { Decoration } from "./drawing";
import type { Layout } from "./layout";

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
