// Places for the nodes of a pasted graph. The library draws each pair about as far apart as it is along the edges.
import { Layout } from "webcola/dist/src/layout";
import { checkProblem, graphPlaces } from "../../../../engine/wasm";
import type { GraphKeys } from "./problem";

type Place = [x: number, y: number];

/** The time grows with the square of the nodes. A larger graph gets the board's own layout. */
const MOST_NODES = 150;
const EDGE_LENGTH = 100;
/** The room that a node keeps for itself. */
const NODE_SIDE = 55;
const ROUNDS = { free: 60, withoutOverlap: 30 };

/** Turns a drawing so that its longest extent lies across, with the start on the left. */
function turned(places: Place[], start: number): Place[] {
  const mean = (of: (place: Place) => number): number =>
    places.reduce((sum, place) => sum + of(place), 0) / places.length;
  const centreX = mean(([x]) => x);
  const centreY = mean(([, y]) => y);
  const slant = mean(([x, y]) => 2 * (x - centreX) * (y - centreY));
  const stretch = mean(([x, y]) => (x - centreX) ** 2 - (y - centreY) ** 2);
  const angle = Math.atan2(slant, stretch) / 2;
  const level = places.map(
    ([x, y]): Place => [
      (x - centreX) * Math.cos(angle) + (y - centreY) * Math.sin(angle),
      (y - centreY) * Math.cos(angle) - (x - centreX) * Math.sin(angle),
    ],
  );
  return (level[start - 1]?.[0] ?? 0) > 0 ? level.map(([x, y]) => [-x, y]) : level;
}

/** In edge lengths, from 0. The same graph always gets the same places. */
export function placesFor({ size, edges, start }: GraphKeys): Place[] | undefined {
  if (size > MOST_NODES) return undefined;
  // From a poor beginning a cycle can settle as a star, so it begins with the board's own layout.
  const nodes = graphPlaces(checkProblem({ board: "graph", size, edges, start })).map(([x, y]) => ({
    x: x * EDGE_LENGTH,
    y: y * EDGE_LENGTH,
    width: NODE_SIDE,
    height: NODE_SIDE,
  }));
  const links = edges.filter(([from, to]) => from !== to).map(([from, to]) => ({ source: from - 1, target: to - 1 }));
  new Layout()
    .size([4 * EDGE_LENGTH, 3 * EDGE_LENGTH])
    .nodes(nodes)
    .links(links)
    .linkDistance(EDGE_LENGTH)
    .avoidOverlaps(true)
    .start(ROUNDS.free, 0, ROUNDS.withoutOverlap, 0, false);
  const places = turned(
    nodes.map(({ x, y }) => [x, y]),
    start,
  );
  const left = Math.min(...places.map(([x]) => x));
  const top = Math.min(...places.map(([, y]) => y));
  const rounded = (pixels: number): number => Math.round((100 * pixels) / EDGE_LENGTH) / 100;
  return places.map(([x, y]) => [rounded(x - left), rounded(y - top)]);
}
