// The one description of a picture, which the screen, SVG, PNG and GIF all draw.

export type Point = readonly [x: number, y: number];

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Paint {
  fill?: string;
  stroke?: string;
  /** Of the stroke. */
  line?: number;
  dash?: number[];
  alpha?: number;
}

export type Shape =
  | (Paint & Box & { kind: "rect" })
  | (Paint & { kind: "circle"; at: Point; radius: number })
  /** SVG path data, scaled and then moved to `at`. Filled by the even-odd rule. */
  | (Paint & { kind: "path"; d: string; at?: Point; scale?: number })
  /** Centred on `at` vertically. Its stroke is a halo behind it. */
  | (Paint & {
      kind: "text";
      at: Point;
      text: string;
      size: number;
      bold?: boolean;
      font?: string;
      align?: "start" | "end";
    })
  /** Pixels, enlarged without smoothing. The canvas may be reused by the next scene. */
  | (Box & { kind: "pixels"; canvas: HTMLCanvasElement })
  | { kind: "group"; shapes: Shape[]; clip?: Box; at?: Point };

export interface Scene {
  width: number;
  height: number;
  font: string;
  shapes: Shape[];
}

export function round(value: number): number {
  return Math.round(value * 100) / 100;
}

export function polyline(points: readonly Point[]): string {
  return points.map(([x, y], index) => `${index ? "L" : "M"}${round(x)} ${round(y)}`).join("");
}

export function between([ax, ay]: Point, [bx, by]: Point, share: number): Point {
  return [ax + (bx - ax) * share, ay + (by - ay) * share];
}

export function span([ax, ay]: Point, [bx, by]: Point): number {
  return Math.hypot(bx - ax, by - ay);
}

/** The point `along` from `a` toward `b`, and `aside` to the right of that line. */
export function offset(a: Point, b: Point, along: number, aside = 0): Point {
  const length = span(a, b) || 1;
  const dx = (b[0] - a[0]) / length;
  const dy = (b[1] - a[1]) / length;
  return [a[0] + dx * along - dy * aside, a[1] + dy * along + dx * aside];
}

/** The first `share` of a line through these points, by length. */
export function leading(points: readonly Point[], share: number): Point[] {
  const lengths = points.map((point, index) => span(points[index - 1] ?? point, point));
  let left = share * lengths.reduce((sum, length) => sum + length, 0);
  for (const [index, point] of points.entries()) {
    const length = lengths[index] ?? 0;
    if (length > left) return [...points.slice(0, index), between(points[index - 1] ?? point, point, left / length)];
    left -= length;
  }
  return [...points];
}
