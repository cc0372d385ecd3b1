// A board with named rows and columns, crossed in straight lines.
import { clamp } from "../../engine/squares";
import type { Decoration } from "../../scene/drawing";
import { centredDisc } from "../../scene/parts";
import { leading } from "../../scene/shapes";
import { axes } from "./axes";

export const rectangleDecoration: Omit<Decoration, "piece" | "moveMs" | "tile"> = {
  flagShift: 0,
  hasRaster: true,
  hasFigures: false,
  smallestWithRepeats: 24,
  disc: centredDisc,
  surround: axes,
  travel: (layout, from, to) => [layout.centre(from), layout.centre(to)],
  exit(layout, from, to) {
    const { rows, cols, placeOf } = layout.geometry;
    const start = placeOf(from);
    const end = placeOf(to);
    const inside = (axis: 0 | 1, count: number): number =>
      start[axis] === end[axis] ? 1 : (clamp(end[axis], -0.36, count - 0.64) - start[axis]) / (end[axis] - start[axis]);
    return leading([layout.centre(from), layout.centre(to)], Math.min(inside(0, rows), inside(1, cols)));
  },
};
