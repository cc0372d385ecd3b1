// The starts' pieces and the target's flag, each drawn in a box of 100 around the origin.

import { same } from "../engine/squares";
import type { Square } from "../engine/wasm";
import { markOf } from "../trace/marks";
import type { Drawing, PlacedMark } from "./drawing";
import { DETAILED } from "./layout";
import { walker } from "./path";
import type { Point, Shape } from "./shapes";

const POLE = "M-14 30V-30";
const PENNANT = "M-12-30c12-5 20 7 38 3l-9 12 9 12c-18 4-26-8-38-3z";

/** On a large board the markers keep this size, so that they can be seen and dragged. */
export const SMALLEST_MARKER = 26;

function piece({ decoration, layout, palette }: Drawing, at: Point, fill: string, alpha = 1): Shape[] {
  const scale = (layout.side < DETAILED ? SMALLEST_MARKER : layout.side * decoration.piece.size) / 100;
  const figure = { kind: "path", d: decoration.piece.path, at, scale, alpha } as const;
  const halo: Shape[] = fill === palette.ink ? [{ ...figure, stroke: palette.card, line: 7, alpha: alpha * 0.8 }] : [];
  return [...halo, { ...figure, fill }];
}

export function flag({ palette }: Drawing, at: Point, size: number): Shape[] {
  const placed = { kind: "path", at, scale: size / 100 } as const;
  return [
    { ...placed, d: POLE + PENNANT, stroke: palette.card, line: 12, alpha: 0.8 },
    { ...placed, d: PENNANT, fill: palette.target },
    { ...placed, d: POLE, stroke: palette.ink, line: 5 },
  ];
}

export function markers(drawing: Drawing, marks: PlacedMark[]): Shape[] {
  const { snapshot, decoration, layout, palette, motion } = drawing;
  const { target } = snapshot.problem;
  const { side, geometry } = layout;
  const stateOf = (square: Square): string | undefined =>
    side < DETAILED ? "unseen" : markOf(snapshot.marks, square)?.state;
  const shapes: Shape[] = [];
  if (target !== null && layout.shows(layout.centre(target))) {
    const [x, y] = layout.centre(target);
    // Once the target has its number, the flag steps aside into the corner.
    const isCrowded = stateOf(target) !== "unseen" || geometry.isStart(target);
    const size = side < DETAILED ? SMALLEST_MARKER : side * (isCrowded ? 0.55 : 0.9);
    let at: Point = [x + side * decoration.flagShift, y + side * decoration.flagShift];
    if (isCrowded) at = [x + side * 0.34, y - side * 0.28];
    if (side < DETAILED) at = [x + size * 0.14, y - size * 0.3];
    shapes.push(...flag(drawing, at, size));
  }
  const moved = snapshot.piece === undefined ? undefined : layout.centre(snapshot.piece);
  const walking = moved ?? (motion.walked < 1 ? walker(drawing) : undefined);
  const starts = side < DETAILED ? geometry.fewStarts : marks.map(({ square }) => square).filter(geometry.isStart);
  for (const start of starts.filter((square) => layout.shows(layout.centre(square)))) {
    const isOnDisc = side >= DETAILED && (stateOf(start) === "frontier" || same(start, snapshot.hand));
    shapes.push(
      ...piece(
        drawing,
        layout.centre(start),
        isOnDisc ? palette["on-queue"] : palette.ink,
        walking && same(start, snapshot.path.at(0)?.square) ? 0.3 : 1,
      ),
    );
  }
  if (walking && layout.shows(walking)) shapes.push(...piece(drawing, walking, palette.ink));
  return shapes;
}
