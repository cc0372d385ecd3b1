// Every move that can be made, as a line.
import { same } from "../engine/squares";
import type { Square } from "../engine/wasm";
import type { Drawing, PlacedMark } from "./drawing";
import { arrowhead, lineBetween } from "./moves";
import { polyline, type Shape } from "./shapes";

/** Beyond this many only the edges of one square are drawn. */
const MOST_EDGES = 25_000;
/** More than this would hide the board, so they are fainter. */
const MANY_EDGES = 300;

/** The path of one edge, with a head where moves go only one way. */
export function link(drawing: Drawing, from: Square, to: Square): string {
  const { layout, decoration } = drawing;
  if (!layout.geometry.isOneWay) return polyline(decoration.travel(layout, from, to, null));
  const points = lineBetween(drawing, from, to);
  return polyline(points) + arrowhead(points, Math.min(6, layout.side / 7));
}

/** The edges of the square that is pointed at stand out. The others give way to them, unless `keepsOthers`. */
export function edges(drawing: Drawing, marks: PlacedMark[], keepsOthers = false): Shape[] {
  const { snapshot, pointing, palette, layout } = drawing;
  const focus = pointing.pointed ?? pointing.cursor ?? null;
  // An edge that goes both ways is drawn from the end that comes first.
  const drawn = new Set<string>();
  const all = marks.flatMap(({ square: from }) => {
    if (!layout.geometry.isOneWay) drawn.add(`${from}`);
    return (snapshot.edges?.from(from) ?? []).flatMap((to) =>
      same(from, to) || drawn.has(`${to}`) ? [] : { from, to },
    );
  });
  const path = (some: typeof all, line: number, alpha: number): Shape => {
    const d = some.map(({ from, to }) => link(drawing, from, to)).join("");
    return { kind: "path", d, stroke: palette.ink, line: Math.min(line, layout.side / 14), alpha };
  };
  const own = focus === null ? [] : all.filter(({ from, to }) => same(from, focus) || same(to, focus));
  const others = (keepsOthers || focus === null) && all.length <= MOST_EDGES ? all : [];
  return [path(others, 1, keepsOthers || others.length > MANY_EDGES ? 0.2 : 0.4), path(own, 2, 0.7)];
}
