// From what a text says to the keys of a problem.
import { range } from "../../../../engine/squares";
import { type GraphText, isWhole, type Pair } from "./text";

export type Edge = [from: number, to: number];

export interface GraphKeys {
  board: "graph";
  size: number;
  edges: Edge[];
  directed: boolean;
  names?: string[];
  start: number;
}

/** A count beyond this is not believed, since a name is made for each node that counts from 0. */
const MOST_NODES = 1_000_000;

interface Numbering {
  size: number;
  /** Absent where the text's own numbers, from 1, serve. */
  names?: string[];
  /** Whether they are numbers, most of which are not used. */
  isSparse: boolean;
  nodeOf(name: string): number;
}

/** Nodes keep the names that the text gives them, so one that counts from 0 is shown from 0. */
export function numberingOf({ nodes = [], pairs, count }: GraphText): Numbering {
  const named = [...new Set([...nodes, ...pairs.flat()])];
  const byName = (names: string[], isSparse: boolean): Numbering => {
    const numbers = new Map(names.map((name, index) => [name, index + 1]));
    return { size: names.length, names, isSparse, nodeOf: (name) => numbers.get(name) ?? 1 };
  };
  if (!named.every(isWhole)) return byName(named, false);
  const numbers = named.map(Number).sort((a, b) => a - b);
  const first = numbers[0] === 0 ? 0 : 1;
  const size = Math.max((numbers.at(-1) ?? 0) - first + 1, count ?? 0);
  const isSparse = size > MOST_NODES || (count === undefined && size > 2 * numbers.length);
  if (isSparse)
    return byName(
      named.sort((a, b) => Number(a) - Number(b)),
      true,
    );
  const nodeOf = (name: string): number => Number(name) - first + 1;
  return { size, ...(first === 0 && { names: range(size).map(String) }), isSparse, nodeOf };
}

const listsEachEnd = ({ form }: GraphText): boolean => form === "adjacency" || form === "matrix";

/** Whether its edges lead one way only; absent where the user must say. */
export function directionOf(graph: GraphText): boolean | undefined {
  if (!listsEachEnd(graph)) return graph.isDirected;
  const keyOf = (pair: Pair): string => pair.join("\n");
  const written = new Set(graph.pairs.map(keyOf));
  return graph.pairs.every(([from, to]) => written.has(keyOf([to, from]))) ? false : undefined;
}

/**
 * Makes one edge of the two entries that lists have for it. A node tries its neighbours in the order of the edges, so
 * an edge is taken once it is next in both lists. Lists that contradict each other cannot all keep their order.
 */
function joined(entries: Edge[], size: number): Edge[] {
  const lists = range(size + 1).map((): number[] => []);
  for (const [from, to] of entries) lists[from]?.push(to);
  const edges: Edge[] = [];
  for (const [node, list] of lists.entries()) {
    while (list.length > 0) {
      // Follows "its next edge comes first" from this node, until an edge is free or the trail closes.
      const trail = new Set<number>();
      let from = node;
      let to = list[0] as number;
      while (!trail.has(from) && lists[to]?.includes(from) && lists[to]?.[0] !== from) {
        trail.add(from);
        from = to;
        to = lists[from]?.[0] as number;
      }
      edges.push([from, to]);
      lists[from]?.shift();
      const back = from === to ? -1 : (lists[to]?.indexOf(from) ?? -1);
      if (back >= 0) lists[to]?.splice(back, 1);
    }
  }
  return edges;
}

export function keysOf(graph: GraphText, directed: boolean): GraphKeys {
  const { size, names, nodeOf } = numberingOf(graph);
  const entries = graph.pairs.map(([from, to]): Edge => [nodeOf(from), nodeOf(to)]);
  const edges = listsEachEnd(graph) && !directed ? joined(entries, size) : entries;
  return {
    board: "graph",
    size,
    edges,
    directed,
    ...(names && { names }),
    start: graph.start ? nodeOf(graph.start) : 1,
  };
}
