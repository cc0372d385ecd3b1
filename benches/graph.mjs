// A random graph of 100,000 nodes and a million edges: the stepping API beside `graphology`.
import { Search } from "bfs-board";
import { graphologyGraph, graphologyPath } from "./baselines/graphology.mjs";
import { check, interleave, time } from "./measure.mjs";
import { faster } from "./table.mjs";

const NODES = 100_000;
const EDGES = 1_000_000;

/** The same as in `native/graph.rs`. @returns {[number, number][]} */
function randomEdges() {
  let state = 1;
  const node = () => {
    state = (state * 48_271) % 2_147_483_647;
    return 1 + (state % NODES);
  };
  return Array.from({ length: EDGES }, () => [node(), node()]);
}

/** @param {string} runtime */
export async function graphRows(runtime) {
  const edges = randomEdges();
  // A target in the last layer makes both search nearly all of the graph.
  const flood = new Search({ size: NODES, edges });
  const target = Number(flood.seek("end").frontier.at(-1));
  flood.free();
  const solve = () => {
    const search = new Search({ size: NODES, edges, target });
    const { path } = search.result();
    search.free();
    return path;
  };
  const built = graphologyGraph(NODES, edges);
  check(graphologyPath(built, target).length, solve().length, "graphology");
  // One round after the warm-up, since `graphology` takes seconds to build this graph.
  const { ours, whole, searchOnly } = await interleave(1, {
    ours: () => time(solve),
    whole: () => time(() => graphologyPath(graphologyGraph(NODES, edges), target)),
    searchOnly: () => time(() => graphologyPath(built, target)),
  });
  const what = `${runtime}: build and solve a million edges`;
  return [faster(what, ours, "`graphology`", whole, 1), faster(what, ours, "the same, built already", searchOnly)];
}
