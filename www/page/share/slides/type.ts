import type { Box, Point, Shape } from "../../../scene/shapes";

export const MONO = 'ui-monospace, Menlo, Consolas, "Liberation Mono", monospace';

export function label(text: string, at: Point, size: number, fill: string): Extract<Shape, { kind: "text" }> {
  return { kind: "text", at, text, size, fill, align: "start" };
}

export function rounded({ x, y, width, height }: Box, corner: number, fill: string, stroke = fill): Shape {
  const across = width - 2 * corner;
  const down = height - 2 * corner;
  const turn = `a${corner} ${corner} 0 0 1`;
  const d = `M${x + corner} ${y}h${across}${turn} ${corner} ${corner}v${down}${turn} ${-corner} ${corner}h${-across}${turn} ${-corner} ${-corner}v${-down}${turn} ${corner} ${-corner}Z`;
  return { kind: "path", d, fill, stroke, line: 2 };
}
