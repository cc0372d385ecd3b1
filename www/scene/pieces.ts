// The start's piece and the target's flag, each drawn in a box of 100 around the origin.

import { same } from "../engine/squares";
import { markOf } from "../model/marks";
import { DETAILED } from "./layout";
import { walker } from "./path";
import type { Point, Shape } from "./shapes";
import type { Drawing } from "./subject";

const KNIGHT =
  "M-23 35v-5q0-4 4-4h40q4 0 4 4v5zM-16 23c0-11 11-14 14-25-5 3-9 1-12 5-3 4-7 5-10 3-5-2-6-6-4-10 5-7 7-13 13-19q3-3 7-4l1-10 8 8c18 1 25 24 20 52z" +
  "M-13-16a2.4 2.4 0 1 0 4.8 0 2.4 2.4 0 1 0-4.8 0z";
const PAWN = "M-20 33v-3q0-5 5-6c6-6 8-14 9-23h-5q-2-5 4-7a13.5 13.5 0 1 1 14 0q6 2 4 7h-5c1 9 3 17 9 23q5 1 5 6v3z";
const POLE = "M-14 30V-30";
const PENNANT = "M-12-30c12-5 20 7 38 3l-9 12 9 12c-18 4-26-8-38-3z";

/** On a large board the markers keep this size, so that they can be seen and dragged. */
export const SMALLEST_MARKER = 26;

function piece({ subject, layout, palette }: Drawing, at: Point, fill: string, alpha = 1): Shape[] {
  const isKnight = subject.problem.board === "knight";
  const scale = (layout.side < DETAILED ? SMALLEST_MARKER : layout.side * (isKnight ? 0.92 : 0.85)) / 100;
  const figure = { kind: "path", d: isKnight ? KNIGHT : PAWN, at, scale, alpha } as const;
  const halo: Shape[] = fill === palette.ink ? [{ ...figure, stroke: palette.card, line: 7, alpha: alpha * 0.8 }] : [];
  return [...halo, { ...figure, fill }];
}

function flag({ palette }: Drawing, at: Point, size: number): Shape[] {
  const placed = { kind: "path", at, scale: size / 100 } as const;
  return [
    { ...placed, d: POLE + PENNANT, stroke: palette.card, line: 12, alpha: 0.8 },
    { ...placed, d: PENNANT, fill: palette.target },
    { ...placed, d: POLE, stroke: palette.ink, line: 5 },
  ];
}

export function markers(drawing: Drawing): Shape[] {
  const { subject, layout, palette, motion } = drawing;
  const { start, target } = subject.problem;
  const { side } = layout;
  const stateOf = (square: typeof start): string | undefined =>
    side < DETAILED ? "unseen" : markOf(subject.marks, square)?.state;
  const shapes: Shape[] = [];
  if (target !== null && layout.shows(layout.centre(target))) {
    const [x, y] = layout.centre(target);
    // Once the target has its number, the flag steps aside into the corner.
    const isCrowded = stateOf(target) !== "unseen" || same(start, target);
    const size = side < DETAILED ? SMALLEST_MARKER : side * (isCrowded ? 0.55 : 0.9);
    let at: Point = typeof target === "number" ? [x + side * 0.1, y + side * 0.1] : [x, y];
    if (isCrowded) at = [x + side * 0.34, y - side * 0.28];
    if (side < DETAILED) at = [x + size * 0.14, y - size * 0.3];
    shapes.push(...flag(drawing, at, size));
  }
  const walking = motion.walked < 1 ? walker(drawing) : undefined;
  if (layout.shows(layout.centre(start))) {
    const isOnDisc = side >= DETAILED && (stateOf(start) === "frontier" || same(start, subject.hand));
    shapes.push(
      ...piece(drawing, layout.centre(start), isOnDisc ? palette["on-queue"] : palette.ink, walking ? 0.3 : 1),
    );
  }
  if (walking && layout.shows(walking)) shapes.push(...piece(drawing, walking, palette.ink));
  return shapes;
}
