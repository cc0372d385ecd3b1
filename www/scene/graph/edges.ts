// The edges of a graph: all of them faint, the search's tree strong, then the path and the move in hand.
import { clamp, range } from "../../engine/squares";
import type { Square } from "../../engine/wasm";
import { stopsOf } from "../../trace/route";
import type { Drawing, PlacedMark } from "../drawing";
import { arrowhead } from "../moves";
import { leading, type Point, polyline, type Shape, span } from "../shapes";
import { halfWidth, tag } from "../tags";
import type { DrawnEdge } from "./figure";
import { type GraphLayout, SMALLEST_DISC } from "./layout";

/** More than this would hide the nodes, so they are fainter. */
const MANY_EDGES = 150;

interface Stroke {
  stroke: string;
  line: number;
  alpha?: number;
  dash?: number[];
}

/** The width of an edge that the search has taken. */
function thickness({ radius }: GraphLayout): number {
  return clamp(radius * 0.14, 0.8, 4);
}

function middleOf(points: Point[]): Point {
  return leading(points, 0.5).at(-1) ?? [0, 0];
}

function strokes(layout: GraphLayout, lines: Point[][], paint: Stroke, hasHeads = layout.figure.isDirected): Shape[] {
  if (lines.length === 0) return [];
  const shaft: Shape = { kind: "path", d: lines.map(polyline).join(""), ...paint };
  if (!hasHeads || layout.radius < SMALLEST_DISC) return [shaft];
  const length = clamp(layout.radius * 0.3, 4, 9) + paint.line * 1.3;
  const heads = lines.map((points) => arrowhead(points, length)).join("");
  return [shaft, { kind: "path", d: heads, ...paint, fill: paint.stroke, dash: [] }];
}

/** Free edges are dashed, however else they are drawn. */
function edgeStrokes(
  layout: GraphLayout,
  edges: DrawnEdge[],
  paint: Stroke,
  lineOf = (edge: DrawnEdge) => layout.line(edge),
): Shape[] {
  const lines = (isFree: boolean): Point[][] => edges.filter((edge) => edge.isFree === isFree).map(lineOf);
  const dash = [paint.line * 1.5, paint.line * 2.6];
  return [...strokes(layout, lines(false), paint), ...strokes(layout, lines(true), { ...paint, dash })];
}

/** The edge by which each node was found. A new one grows out of its parent. */
function treeOf({ motion }: Drawing, layout: GraphLayout, marks: PlacedMark[]): Map<DrawnEdge, Point[]> {
  const arriving = new Set(motion.grown < 1 ? motion.arrivals.map(({ to }) => to) : []);
  const tree = new Map<DrawnEdge, Point[]>();
  for (const { square, parent, state } of marks) {
    const edge = state === "unseen" ? undefined : layout.edgeBetween(parent, square);
    const points = edge && layout.line(edge, parent);
    if (edge && points) tree.set(edge, arriving.has(square) ? leading(points, motion.grown) : points);
  }
  return tree;
}

function pathOf({ snapshot, motion }: Drawing, layout: GraphLayout): Map<DrawnEdge, Point[]> {
  const stops = stopsOf(snapshot.path);
  const walked = (stops.length - 1) * motion.walked;
  const path = new Map<DrawnEdge, Point[]>();
  for (const [nth, { square }] of stops.slice(0, Math.ceil(walked)).entries()) {
    const edge = layout.edgeBetween(square, stops[nth + 1]?.square ?? null);
    if (edge) path.set(edge, leading(layout.line(edge, square), walked - nth));
  }
  return path;
}

/** The line of the move in hand. Where edges repeat, it is the one whose turn it is. */
function moveLine({ snapshot }: Drawing, layout: GraphLayout): Point[] | undefined {
  if (!snapshot.move) return undefined;
  const { from, to } = snapshot.move.event;
  const earlier = snapshot.tries.filter((event) => event.to === to).length;
  const edge = layout.edgeBetween(from, to, earlier) ?? layout.edgeBetween(from, to) ?? layout.edgeBetween(to, from);
  return edge && layout.line(edge, from ?? edge.from);
}

export function graphEdges(drawing: Drawing, layout: GraphLayout, marks: PlacedMark[]): Shape[] {
  const { snapshot, palette, pointing } = drawing;
  const { edges } = layout.figure;
  const line = thickness(layout);
  const tree = treeOf(drawing, layout, marks);
  const path = pathOf(drawing, layout);
  const taken = (lines: Map<DrawnEdge, Point[]>, paint: Stroke): Shape[] =>
    edgeStrokes(layout, [...lines.keys()], paint, (edge) => lines.get(edge) ?? []);
  const isTreeQuiet = path.size > 0 || layout.radius < SMALLEST_DISC;
  const isCrowded = edges.length > MANY_EDGES;
  const usual = {
    stroke: palette.muted,
    line: Math.min(line * 0.55, isCrowded ? 1 : 2),
    alpha: snapshot.tree ? 0.16 : isCrowded ? 0.35 : 0.55,
  };
  const focus = pointing.pointed ?? pointing.cursor;
  const own = edges.filter(({ from, to }) => from === focus || to === focus);
  const chosen = edges.filter((_, nth) => nth === pointing.chosen?.edge);
  const shortest = edges.filter(({ from, to }) => {
    const a = marks[from - 1];
    const b = marks[to - 1];
    const rise = (b?.distance ?? 0) - (a?.distance ?? 0);
    return (
      snapshot.shortest &&
      a?.onShortestPath &&
      b?.onShortestPath &&
      (layout.figure.isDirected ? rise : Math.abs(rise)) === 1
    );
  });
  const tried = snapshot.tries.flatMap(({ from, to }, nth) => {
    const earlier = snapshot.tries.slice(0, nth).filter((event) => event.to === to);
    return layout.edgeBetween(from, to, earlier.length) ?? [];
  });
  const glow = (some: DrawnEdge[], stroke: string): Shape[] =>
    strokes(
      layout,
      some.map((edge) => layout.line(edge)),
      { stroke, line: line * 3.4, alpha: 0.35 },
      false,
    );
  return [
    ...glow(tried, palette.queue),
    ...glow(chosen, palette.target),
    ...glow(shortest, palette.target),
    ...edgeStrokes(
      layout,
      edges.filter((edge) => !edge.crossesNodes),
      usual,
    ),
    ...edgeStrokes(
      layout,
      edges.filter((edge) => edge.crossesNodes),
      { ...usual, alpha: usual.alpha / 3 },
    ),
    ...edgeStrokes(layout, own, { ...usual, stroke: palette.ink, alpha: 0.8 }),
    ...taken(
      tree,
      isTreeQuiet ? { stroke: palette.muted, line: Math.max(0.8, line * 0.8) } : { stroke: palette.ink, line },
    ),
    ...taken(path, { stroke: palette.target, line: Math.max(2, line * 1.5) }),
  ];
}

/** The move in hand, as an arrow that lies over everything. */
export function graphMove(drawing: Drawing, layout: GraphLayout): Shape[] {
  const { snapshot, palette } = drawing;
  const points = moveLine(drawing, layout);
  if (!points) return [];
  const line = Math.max(2, thickness(layout) * 1.15);
  return [
    ...strokes(layout, [points], { stroke: palette.paper, line: line + 3 }, false),
    ...strokes(
      layout,
      [points],
      {
        stroke: palette["queue-edge"],
        line,
        dash: snapshot.move?.event.kind === "seen" && snapshot.move.verdict ? [line, line * 1.8] : [],
      },
      true,
    ),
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
