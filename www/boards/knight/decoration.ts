// A chequered board with named rows and columns, crossed in straight lines.
import { clamp } from "../../engine/squares";
import type { Decoration } from "../../scene/drawing";
import { centredDisc, chequered } from "../../scene/parts";
import { leading } from "../../scene/shapes";
import { axes } from "./axes";

const KNIGHT =
  "M-23 35v-5q0-4 4-4h40q4 0 4 4v5zM-16 23c0-11 11-14 14-25-5 3-9 1-12 5-3 4-7 5-10 3-5-2-6-6-4-10 5-7 7-13 13-19q3-3 7-4l1-10 8 8c18 1 25 24 20 52z" +
  "M-13-16a2.4 2.4 0 1 0 4.8 0 2.4 2.4 0 1 0-4.8 0z";

export const knightDecoration: Decoration = {
  piece: { path: KNIGHT, size: 0.92 },
  flagShift: 0,
  moveMs: 300,
  hasRaster: true,
  hasFigures: false,
  smallestWithRepeats: 24,
  tile: chequered,
  disc: centredDisc,
  surround: axes,
  travel: (layout, from, to) => [layout.centre(from), layout.centre(to)],
  exit(layout, from, to) {
    const { rows, cols, placeOf } = layout.geometry;
    const [start, end] = [placeOf(from), placeOf(to)];
    const inside = (axis: 0 | 1, count: number): number =>
      start[axis] === end[axis] ? 1 : (clamp(end[axis], -0.36, count - 0.64) - start[axis]) / (end[axis] - start[axis]);
    return leading([layout.centre(from), layout.centre(to)], Math.min(inside(0, rows), inside(1, cols)));
  },
};
