// A printed board: numbered squares, with snakes and ladders lying over them.
import type { Decoration, Drawing, PlacedMark } from "../../scene/drawing";
import { centredDisc, chequered, PAWN } from "../../scene/parts";
import type { Shape } from "../../scene/shapes";
import { jumps, litJumps, travel } from "./jumps";

/** Smaller squares have no room for their numbers. */
const NUMBERED = 24;

function border({ layout, palette }: Drawing): Shape[] {
  const [x, y] = layout.origin;
  const { rows, cols, side } = layout;
  return [{ kind: "rect", x, y, width: cols * side, height: rows * side, stroke: palette.line, line: 1.5 }];
}

/** The numbers printed in the corners of the squares. */
function printedNumbers({ layout, palette }: Drawing, marks: PlacedMark[]): Shape[] {
  if (layout.side < NUMBERED) return [];
  const size = Math.max(8.5, layout.side * 0.2);
  return marks.flatMap(({ square }): Shape[] => {
    const { x, y } = layout.box(square);
    const text = {
      kind: "text",
      at: [x + size * 0.25, y + size * 0.68],
      text: `${square}`,
      size,
      align: "start",
    } as const;
    return [
      { ...text, fill: palette.light, stroke: palette.light, line: 2.5, alpha: 0.6 },
      { ...text, fill: palette.ink, alpha: 0.85 },
    ];
  });
}

export const snakesDecoration: Decoration = {
  piece: { path: PAWN, size: 0.85 },
  flagShift: 0.1,
  moveMs: 600,
  hasRaster: false,
  hasFigures: true,
  smallestWithRepeats: 44,
  tile: chequered,
  // The disc sits low and to the right, and leaves the printed number clear.
  disc: (side, [x, y]) =>
    side < NUMBERED ? centredDisc(side, [x, y]) : { at: [x + side * 0.06, y + side * 0.11], radius: side * 0.29 },
  figures: (drawing) => [...border(drawing), ...jumps(drawing)],
  ridden: litJumps,
  labels: printedNumbers,
  travel,
  exit(layout, from) {
    const { rows, squareCount: last } = layout.geometry;
    const [x, y] = layout.centre(last);
    const outward = rows % 2 ? 1 : -1;
    return [...travel(layout, from, last, null), [x + outward * layout.side * 0.33, y + layout.side * 0.2]];
  },
};
