// Nodes that lie anywhere, known by their numbers or their names.
import { type GraphSetup, graphPlaces, type Square } from "../../engine/wasm";
import type { Geometry, Place } from "../../scene/geometry";
import { type Edge, figureOf, MOST_DRAWN } from "../../scene/graph/figure";
import { widthInEms } from "../../scene/names";

const FEW_STARTS = 24;
/** In the rows and columns that give a graph its shape: the distance between close nodes, and the margins. */
const SPACING = 2;
const MARGINS = 2.4;

/** The edges in their order, each with whether it costs nothing. */
export function edgesOf({ edges, free, directed }: GraphSetup): Edge[] {
  const areFree = new Set(
    free.flatMap(([from, to]) => (directed ? `${from} ${to}` : [`${from} ${to}`, `${to} ${from}`])),
  );
  return edges.map(([from, to]) => ({ from, to, isFree: areFree.has(`${from} ${to}`) }));
}

/** Sentences mark bold with two stars, so an invisible joiner keeps a name's own stars from pairing. */
function verbatim(name: string): string {
  return name.replaceAll("*", "\u2060*\u2060");
}

export function graphGeometry(problem: GraphSetup): Geometry {
  const { size, names, target } = problem;
  const starts = new Set<Square>(problem.starts ?? [problem.start]);
  const fewStarts = starts.size <= FEW_STARTS ? [...starts].map(Number) : [];
  const isDrawn = size <= MOST_DRAWN.nodes && problem.edges.length <= MOST_DRAWN.edges;
  const marked = target === null ? fewStarts : [...fewStarts, target];
  const figure = figureOf(
    isDrawn ? graphPlaces(problem) : [],
    isDrawn ? edgesOf(problem) : [],
    problem.directed,
    marked,
  );
  const { bounds, gap, nodes } = figure;
  const placeOf = (square: Square): Place => {
    const [x, y] = nodes[Number(square) - 1]?.place ?? [bounds.x, bounds.y];
    return [((y - bounds.y) / gap) * SPACING, ((x - bounds.x) / gap) * SPACING];
  };
  const widths = names?.map(widthInEms) ?? [];
  const widest = widths.reduce((most, width) => Math.max(most, width), 0);
  return {
    problem,
    figure,
    rows: Math.max((bounds.height / gap) * SPACING + MARGINS, isDrawn ? 3.5 : 5),
    cols: Math.max((bounds.width / gap) * SPACING + MARGINS, 7),
    apron: 0,
    hasAxes: false,
    squareCount: size,
    widestSquare: names ? widths.indexOf(widest) + 1 : size,
    jumps: [],
    longestMove: Infinity,
    isOneWay: problem.directed,
    startCount: starts.size,
    fewStarts,
    isStart: (square) => starts.has(square),
    placeOf,
    squareAt([row, col]) {
      const distances = nodes.map((_, index) => Math.hypot(placeOf(index + 1)[0] - row, placeOf(index + 1)[1] - col));
      return distances.indexOf(Math.min(...distances)) + 1 || null;
    },
    squareOfIndex: (index) => index,
    // To the engine the nodes are one row, in which a node's column is its number.
    markedArea: () => [0, 1, 1, size],
    markedSquare: (_, nth) => nth + 1,
    name: (square) => verbatim(names?.[Number(square) - 1] ?? String(square)),
    spell: (name) => (names?.indexOf(name.replaceAll("\u2060", "")) ?? -1) + 1 || name,
  };
}
