// How a graph is drawn, in the units of its own places: where its nodes lie, and how its edges bend.
import { range } from "../../engine/squares";
import { type Box, offset, type Point } from "../shapes";

/** A larger graph is searched, but not drawn. */
export const MOST_DRAWN = { nodes: 3000, edges: 20_000 };
/** Of more edges and nodes together than this, no edge bends round the nodes in its way. */
const MOST_ROUTED = 1000;
/** How far an edge keeps from the middle of a node that it passes, in gaps. */
const CLEARANCE = 0.38;
/**
 * The bends that are tried in turn, as multiples of the usual one. The left comes first, so on a line of nodes the edges
 * that lead on lie above it, and those that lead back below.
 */
const BENDS = [0, -1, 1, -1.6, 1.6];
/** Where a node's distance may stand, as eighths of a turn from the right, clockwise. The first free one is taken. */
const SIDES = [6, 2, 7, 5, 1, 3, 0, 4].map((eighths) => (eighths * Math.PI) / 4);
const UP = 1.5 * Math.PI;

export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly isFree: boolean;
}

export interface DrawnEdge extends Edge {
  /** How far its middle lies to the right of the straight line. For a loop, how many loops lie inside it. */
  bend: number;
  /** Whether it could not keep clear of other nodes. */
  crossesNodes: boolean;
}

export interface DrawnNode {
  readonly place: Point;
  /** The edges that lead from it, in the order in which it tries them. */
  readonly edges: DrawnEdge[];
  /** The directions, as angles, in which its loops and its distance have room. */
  loopSide: number;
  labelSide: number;
}

export interface Figure {
  readonly isDirected: boolean;
  /** Node 1 comes first. Both lists are empty if the graph is too large to draw. */
  readonly nodes: readonly DrawnNode[];
  readonly edges: readonly DrawnEdge[];
  /** The distance between nodes that are close together. */
  readonly gap: number;
  /** It holds the nodes and the bends of the edges. */
  readonly bounds: Box;
}

/** The point at a share of the way along a line whose middle is bent aside. */
export function pointOnBend(start: Point, end: Point, bend: number, share: number): Point {
  return offset(start, end, distance(start, end) * share, 4 * bend * share * (1 - share));
}

/** It is called millions of times, for which `Math.hypot` is too slow. */
function distance(a: Point, b: Point): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
}

/** The closest tenth of the nodes is left out, so that one crowded spot does not shrink the whole picture. */
function gapOf(places: Point[]): number {
  const nearest = places.map((place) => {
    let least = Infinity;
    for (const other of places) least = Math.min(least, distance(place, other) || Infinity);
    return least;
  });
  const gap = nearest.sort((a, b) => a - b)[Math.floor(places.length / 10)] ?? Infinity;
  return gap < Infinity ? gap : 1;
}

/** How far a place lies to the right of a bent edge that passes it. It is infinite for a place beyond the ends. */
function asideOf(place: Point, start: Point, end: Point, bend: number): number {
  const length = distance(start, end);
  const dx = (end[0] - start[0]) / length;
  const dy = (end[1] - start[1]) / length;
  const share = ((place[0] - start[0]) * dx + (place[1] - start[1]) * dy) / length;
  const aside = (place[1] - start[1]) * dx - (place[0] - start[0]) * dy;
  return share > 0.001 && share < 0.999 ? aside - 4 * bend * share * (1 - share) : Infinity;
}

/** The first bend that keeps clear of the other nodes, or none. Longer edges bend further, so that arcs nest. */
function bendAround(start: Point, end: Point, places: Point[], gap: number): number | undefined {
  const usual = 0.45 * Math.sqrt(distance(start, end) * gap);
  const isClear = (bend: number): boolean =>
    places.every((place) => Math.abs(asideOf(place, start, end, bend)) >= CLEARANCE * gap);
  return BENDS.map((times) => times * usual).find(isClear);
}

/** The edges between the same two nodes, whichever way they lead. */
function bundlesOf(edges: DrawnEdge[]): DrawnEdge[][] {
  const bundles = new Map<string, DrawnEdge[]>();
  for (const edge of edges) {
    const key = `${Math.min(edge.from, edge.to)} ${Math.max(edge.from, edge.to)}`;
    const bundle = bundles.get(key) ?? [];
    bundle.push(edge);
    bundles.set(key, bundle);
  }
  return [...bundles.values()];
}

/** The side that is free of these directions, or else the one farthest from them. */
function freeSide(taken: number[]): number {
  const room = SIDES.map((side) => Math.min(0.7, ...taken.map((angle) => Math.acos(Math.cos(angle - side)))));
  return SIDES[room.indexOf(Math.max(...room))] ?? UP;
}

function boundsOf(points: Point[]): Box {
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  const x = Math.min(...xs);
  const y = Math.min(...ys);
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** A piece or a flag stands on top of each of the `marked` nodes. */
export function figureOf(places: Point[], given: Edge[], isDirected: boolean, marked: number[]): Figure {
  const gap = gapOf(places);
  const placeOf = (node: number): Point => places[node - 1] ?? [0, 0];
  const edges = given.map((edge): DrawnEdge => ({ ...edge, bend: 0, crossesNodes: false }));
  const obstacles = edges.length + places.length > MOST_ROUTED ? [] : places;
  for (const bundle of bundlesOf(edges)) {
    for (const [nth, edge] of bundle.sort((a, b) => a.from - b.from).entries()) {
      const { from, to } = edge;
      // A bend is told from the edge's own start, so an edge that leads back fans out with the other sign.
      const fan = (nth - (bundle.length - 1) / 2) * gap * Math.min(0.24, 0.8 / bundle.length) * Math.sign(to - from);
      const around = bendAround(placeOf(from), placeOf(to), obstacles, gap);
      edge.bend = from === to ? nth : (around ?? 0) + fan;
      edge.crossesNodes = around === undefined;
    }
  }

  const nodes = places.map((place): DrawnNode => ({ place, edges: [], loopSide: UP, labelSide: UP }));
  const taken = range(places.length + 1).map((): number[] => []);
  const points = [...places];
  for (const node of marked) taken[node]?.push(UP, UP + 0.4);
  for (const edge of edges) {
    const { from, to, bend } = edge;
    nodes[from - 1]?.edges.push(edge);
    if (from === to) continue;
    if (!isDirected) nodes[to - 1]?.edges.push(edge);
    const along = (share: number): Point => pointOnBend(placeOf(from), placeOf(to), bend, share);
    const leave = (node: number, [x, y]: Point): void => {
      taken[node]?.push(Math.atan2(y - placeOf(node)[1], x - placeOf(node)[0]));
    };
    leave(from, along(0.2));
    leave(to, along(0.8));
    if (bend !== 0) points.push(along(0.5));
    // An edge that passes close by takes that side of a node too.
    const heading = Math.atan2(placeOf(to)[1] - placeOf(from)[1], placeOf(to)[0] - placeOf(from)[0]);
    for (const [index, place] of obstacles.entries()) {
      const aside = asideOf(place, placeOf(from), placeOf(to), bend);
      if (Math.abs(aside) < 0.75 * gap) taken[index + 1]?.push(heading - (Math.sign(aside) * Math.PI) / 2);
    }
  }
  for (const [index, node] of nodes.entries()) {
    const angles = taken[index + 1] ?? [];
    if (node.edges.some(({ from, to }) => from === to)) {
      node.loopSide = freeSide(angles);
      angles.push(node.loopSide - 0.3, node.loopSide + 0.3);
    }
    node.labelSide = freeSide(angles);
  }
  return { isDirected, nodes, edges, gap, bounds: boundsOf(points.length > 0 ? points : [[0, 0]]) };
}

/** Whether one graph is the other with at most one node added, moved or removed, as after an edit. */
export function isSmallChange(before: Figure, after: Figure): boolean {
  const old = new Set(before.nodes.map(({ place }) => `${place}`));
  const kept = after.nodes.filter(({ place }) => old.has(`${place}`)).length;
  return kept >= Math.max(before.nodes.length, after.nodes.length) - 1;
}
