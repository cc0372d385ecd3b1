// An author's marks and arrows.
import { clamp, same } from "../engine/squares";
import type { Square } from "../engine/wasm";
import type { Drawing } from "./drawing";
import { DETAILED } from "./layout";
import { arrowhead } from "./moves";
import { nodeOutline } from "./names";
import { offset, polyline, type Shape, span } from "./shapes";

/** A mark frames its square, or rings its node if the nodes have a `radius`. */
export function notes({ snapshot, pointing, layout, palette }: Drawing, radius?: number): Shape[] {
  const all = snapshot.notes ?? [];
  const side = Math.max(radius ? radius * 2 : layout.side, DETAILED);
  const line = clamp(side * 0.07, 2.5, 5);
  const mark = (square: Square): Shape => {
    const [x, y] = layout.centre(square);
    const size = side - line;
    const paint = { stroke: palette.target, line };
    const { width, height } = layout.box(square);
    if (radius) return { ...nodeOutline([x, y], side / 2 + line / 2, (width - height) / 2), ...paint };
    return { kind: "rect", x: x - size / 2, y: y - size / 2, width: size, height: size, ...paint };
  };
  const arrow = ([from, to]: readonly [Square, Square]): Shape[] => {
    if (!layout.has(from) || !layout.has(to)) return [];
    if (same(from, to)) return [mark(from)];
    const start = layout.centre(from);
    const end = layout.centre(to);
    // It stops short at both ends, so that the numbers stay readable.
    const gap = Math.min(side * (radius ? 0.6 : 0.28), span(start, end) / 4);
    const points = [offset(start, end, gap), offset(end, start, gap)];
    const d = polyline(points) + arrowhead(points, line * 3);
    return [
      { kind: "path", d, stroke: palette.card, line: line + 3, alpha: 0.8 },
      { kind: "path", d, stroke: palette.target, fill: palette.target, line },
    ];
  };
  const arrows = [...all.flatMap((note) => note.arrows), ...(pointing.arrow ? [pointing.arrow] : [])];
  return [
    ...all.flatMap((note) => note.marks.filter((square) => layout.has(square)).map(mark)),
    ...arrows.flatMap(arrow),
  ];
}
