// The move in hand on a graph, and the words that lie on edges.
import { clamp, range } from "../../engine/squares";
import type { Square } from "../../engine/wasm";
import type { Drawing } from "../drawing";
import { leading, type Point, type Shape, span } from "../shapes";
import { halfWidth, tag } from "../tags";
import type { GraphLayout } from "./layout";
import { strokes, thickness } from "./strokes";

function middleOf(points: Point[]): Point {
  return leading(points, 0.5).at(-1) ?? [0, 0];
}

/** The line of the move in hand. Where edges repeat, it is the one whose turn it is. */
function moveLine({ snapshot }: Drawing, layout: GraphLayout): Point[] | undefined {
  if (!snapshot.move) return undefined;
  const { from, to } = snapshot.move.event;
  const earlier = snapshot.tries.filter((event) => event.to === to).length;
  const edge = layout.edgeBetween(from, to, earlier) ?? layout.edgeBetween(from, to) ?? layout.edgeBetween(to, from);
  return edge && layout.line(edge, from ?? edge.from);
}

/** The move in hand, as an arrow that lies over the other edges. */
export function graphMove(drawing: Drawing, layout: GraphLayout): Shape[] {
  const { snapshot, palette } = drawing;
  const points = moveLine(drawing, layout);
  if (!points) return [];
  const line = Math.max(2, thickness(layout) * 1.15);
  const isSkipped = snapshot.move?.verdict && snapshot.move.event.kind === "seen";
  const arrow = { stroke: palette["queue-edge"], line, dash: isSkipped ? [line, line * 1.8] : [] };
  return [
    ...strokes(layout, [points], { stroke: palette.paper, line: line + 3 }, false),
    ...strokes(layout, [points], arrow, true),
  ];
}

/** The point nearest to a line's middle where a tag, half so wide and high, covers no node, no distance and no arrowhead. */
function clearPoint(layout: GraphLayout, line: Point[], ends: Square[], across: number, down: number): Point {
  const [x, y] = middleOf(line);
  const { radius, figure } = layout;
  const nodes = range(figure.nodes.length, 1).filter((node) => span(layout.centre(node), [x, y]) < 4 * across);
  const labels = ends.map((node) => layout.outside(node, figure.nodes[Number(node) - 1]?.labelSide ?? 0, down));
  const discs = [
    ...nodes.map((node) => ({ at: layout.centre(node), radius })),
    ...[...labels, ...leading(line, 0.9).slice(-1)].map((at) => ({ at, radius: down })),
  ];
  const isClear = (point: Point): boolean =>
    discs.every(
      ({ at, radius }) =>
        Math.hypot(Math.max(0, Math.abs(at[0] - point[0]) - across + down), at[1] - point[1]) > radius + down,
    );
  const points = range(81)
    .map(
      (nth): Point => [
        clamp(x + (((nth % 9) - 4) * across) / 3, across, layout.width - across),
        y + (Math.floor(nth / 9) - 4) * down,
      ],
    )
    .sort((a, b) => span(a, [x, y]) - span(b, [x, y]));
  return points.find(isClear) ?? [x, y];
}

/** The cost of each free edge, and the word for the move in hand. */
export function edgeTags(drawing: Drawing, layout: GraphLayout): Shape[] {
  const { snapshot, palette } = drawing;
  if (!layout.nameSize) return [];
  const size = clamp(layout.radius * 0.55, 10, 13);
  const costs = layout.figure.edges
    .filter(({ isFree }) => isFree)
    .flatMap((edge) => tag(middleOf(layout.line(edge)), "0", size, palette.paper, palette.muted));
  const points = moveLine(drawing, layout);
  const { verdict, event } = snapshot.move ?? {};
  if (!points || !verdict || event?.to == null) return costs;
  const at = clearPoint(
    layout,
    points,
    [event.from ?? event.to, event.to],
    halfWidth(verdict, size) + size * 0.8,
    size * 0.8,
  );
  return [...costs, ...tag(at, verdict, size, palette.ink, palette.paper)];
}
