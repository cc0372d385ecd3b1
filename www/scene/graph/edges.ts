// The edges of a graph: all of them faint, the search's tree strong, and the path strongest.
import { stopsOf } from "../../trace/route";
import type { Drawing, PlacedMark } from "../drawing";
import { leading, type Point, type Shape } from "../shapes";
import type { DrawnEdge, Figure } from "./figure";
import { type GraphLayout, SMALLEST_DISC } from "./layout";
import { edgeStrokes, strokes, thickness } from "./strokes";

/** More than this would hide the nodes, so they are fainter. */
const MANY_EDGES = 150;
/** Of the edges that the node in hand has tried, only so many of the latest glow. */
const MOST_TRIED = 50;

type Line = [edge: DrawnEdge, points: Point[]];

/** The faint edges are the same at every step, so the last drawing of them is kept. */
let lastDrawn: { figure: Figure; key: string; group: Shape } | undefined;

function linesOf(layout: GraphLayout, edges: readonly DrawnEdge[]): Line[] {
  return edges.filter((edge) => layout.mayShow(edge)).map((edge) => [edge, layout.line(edge)]);
}

function allEdges({ snapshot, palette }: Drawing, layout: GraphLayout): Shape {
  const { figure, origin, side, width, height, camera } = layout;
  const key = JSON.stringify([origin, side, width, height, camera, palette.muted, snapshot.tree]);
  if (lastDrawn?.figure === figure && lastDrawn.key === key) return lastDrawn.group;
  const isCrowded = figure.edges.length > MANY_EDGES;
  const alpha = (isCrowded ? 0.35 : 0.55) * (snapshot.tree ? 0.5 : 1);
  const paint = { stroke: palette.muted, line: Math.min(thickness(layout) * 0.55, isCrowded ? 1 : 2), alpha };
  const lines = linesOf(layout, figure.edges);
  const crossing = (does: boolean): Line[] => lines.filter(([edge]) => edge.crossesNodes === does);
  const shapes = [
    ...edgeStrokes(layout, crossing(false), paint),
    ...edgeStrokes(layout, crossing(true), { ...paint, alpha: alpha / 2 }),
  ];
  lastDrawn = { figure, key, group: { kind: "group", shapes } };
  return lastDrawn.group;
}

/** The edge by which each node was found. A new one grows out of its parent. */
function treeOf({ motion }: Drawing, layout: GraphLayout, marks: PlacedMark[]): Line[] {
  const arriving = new Set(motion.grown < 1 ? motion.arrivals.map(({ to }) => to) : []);
  const lines: Line[] = [];
  for (const { square, parent, state } of marks) {
    const edge = state === "unseen" ? undefined : layout.edgeBetween(parent, square);
    if (!edge || !layout.mayShow(edge)) continue;
    const points = layout.line(edge, parent);
    lines.push([edge, arriving.has(square) ? leading(points, motion.grown) : points]);
  }
  return lines;
}

function pathOf({ snapshot, motion }: Drawing, layout: GraphLayout): Line[] {
  const stops = stopsOf(snapshot.path);
  const walked = (stops.length - 1) * motion.walked;
  return stops.slice(0, Math.ceil(walked)).flatMap(({ square }, nth): Line[] => {
    const edge = layout.edgeBetween(square, stops[nth + 1]?.square ?? null);
    return edge ? [[edge, leading(layout.line(edge, square), walked - nth)]] : [];
  });
}

/** The edges that lead from one layer to the next between nodes of shortest paths. */
function shortestEdges({ edges, isDirected }: Figure, marks: PlacedMark[]): DrawnEdge[] {
  return edges.filter(({ from, to }) => {
    const start = marks[from - 1];
    const end = marks[to - 1];
    if (!start?.onShortestPath || !end?.onShortestPath) return false;
    const rise = end.distance - start.distance;
    return rise === 1 || (rise === -1 && !isDirected);
  });
}

function triedEdges({ snapshot: { tries } }: Drawing, layout: GraphLayout): DrawnEdge[] {
  const edges = layout.figure.nodes[Number(tries[0]?.from) - 1]?.edges ?? [];
  return edges.slice(Math.max(0, tries.length - MOST_TRIED), tries.length);
}

export function graphEdges(drawing: Drawing, layout: GraphLayout, marks: PlacedMark[]): Shape[] {
  const { snapshot, palette, pointing } = drawing;
  const { figure } = layout;
  const line = thickness(layout);
  const glow = (edges: DrawnEdge[], stroke: string): Shape[] => {
    const lines = edges.map((edge) => layout.line(edge));
    return strokes(layout, lines, { stroke, line: line * 3.4, alpha: 0.35 }, false);
  };
  const focus = pointing.pointed ?? pointing.cursor;
  const own = figure.edges.filter(({ from, to }) => from === focus || to === focus);
  const chosen = figure.edges[pointing.chosen?.edge ?? -1];
  const isTreeQuiet = snapshot.path.length > 1 || layout.radius < SMALLEST_DISC;
  const tree = isTreeQuiet ? { stroke: palette.muted, line: line * 0.8 } : { stroke: palette.ink, line };
  return [
    ...glow(triedEdges(drawing, layout), palette.queue),
    ...glow(chosen ? [chosen] : [], palette.target),
    ...glow(snapshot.shortest ? shortestEdges(figure, marks) : [], palette.target),
    allEdges(drawing, layout),
    ...edgeStrokes(layout, linesOf(layout, own), { stroke: palette.ink, line: line * 0.55, alpha: 0.7 }),
    ...edgeStrokes(layout, treeOf(drawing, layout, marks), tree),
    ...edgeStrokes(layout, pathOf(drawing, layout), { stroke: palette.target, line: Math.max(2, line * 1.5) }),
  ];
}
