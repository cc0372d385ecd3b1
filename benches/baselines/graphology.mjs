// The npm package `graphology`, with the textbook's loop over its lists.
import { MultiUndirectedGraph } from "graphology";

/** @param {number} size @param {[number, number][]} edges */
export function graphologyGraph(size, edges) {
  const graph = new MultiUndirectedGraph();
  for (let node = 1; node <= size; node++) graph.addNode(node);
  for (const [from, to] of edges) graph.addEdge(from, to);
  return graph;
}

/** From node 1 to a target that can be reached. @param {MultiUndirectedGraph} graph @param {number} target */
export function graphologyPath(graph, target) {
  /** @type {Map<string, string | undefined>} */
  const parents = new Map([["1", undefined]]);
  const goal = String(target);
  // A map keeps the order of its keys, so it is the queue too.
  for (const here of parents.keys()) {
    if (here === goal) break;
    graph.forEachNeighbor(here, (there) => {
      if (!parents.has(there)) parents.set(there, here);
    });
  }
  const path = [];
  for (let /** @type {string | undefined} */ node = goal; node; node = parents.get(node)) path.push(Number(node));
  return path.reverse();
}
