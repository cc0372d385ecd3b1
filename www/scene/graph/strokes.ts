// Edges as shapes. All that look alike are one path, which is far quicker to draw than one each.
import { clamp } from "../../engine/squares";
import { arrowhead } from "../moves";
import { type Point, polyline, type Shape } from "../shapes";
import type { DrawnEdge } from "./figure";
import { type GraphLayout, SMALLEST_DISC } from "./layout";

export interface Stroke {
  stroke: string;
  line: number;
  alpha?: number;
  dash?: number[];
}

/** The width of an edge that the search has taken. */
export function thickness({ radius }: GraphLayout): number {
  return clamp(radius * 0.14, 0.8, 4);
}

export function strokes(
  layout: GraphLayout,
  lines: Point[][],
  paint: Stroke,
  hasHeads = layout.figure.isDirected,
): Shape[] {
  if (lines.length === 0) return [];
  const shaft: Shape = { kind: "path", d: lines.map(polyline).join(""), ...paint };
  if (!hasHeads || layout.radius < SMALLEST_DISC) return [shaft];
  const length = clamp(layout.radius * 0.3, 4, 9) + paint.line * 1.3;
  const heads = lines.map((points) => arrowhead(points, length)).join("");
  return [shaft, { kind: "path", d: heads, ...paint, fill: paint.stroke, dash: [] }];
}

/** Free edges are dashed, however else they are drawn. */
export function edgeStrokes(layout: GraphLayout, lines: [DrawnEdge, Point[]][], paint: Stroke): Shape[] {
  const only = (isFree: boolean): Point[][] =>
    lines.filter(([edge]) => edge.isFree === isFree).map(([, points]) => points);
  const dash = [paint.line * 1.5, paint.line * 2.6];
  return [...strokes(layout, only(false), paint), ...strokes(layout, only(true), { ...paint, dash })];
}
