// Graphviz's DOT. Its nodes, edges and labels are read, and all that says how to draw them is passed over.
import parse, { type NodeId, type Stmt, type Subgraph } from "dotparser";
import { type GraphText, NotAGraph, type Pair } from "./text";

function statementsOf(text: string): { children: Stmt[]; type: string; strict?: boolean } {
  try {
    return parse(text)[0] ?? { children: [], type: "graph" };
  } catch (error) {
    const line = (error as { location?: { start: { line: number } } }).location?.start.line ?? 1;
    const value = text.split("\n")[line - 1]?.trim().slice(0, 40) ?? "";
    throw new NotAGraph({ code: "bad-dot", line, value }, true);
  }
}

export function readDot(text: string): GraphText {
  const { children, type, strict } = statementsOf(text);
  const isDirected = type === "digraph";
  const labels = new Map<string, string>();
  let pairs: Pair[] = [];

  /** An end of an edge may be a group, as in `a -> { b c }`. */
  const nodesOf = (end: NodeId | Subgraph): string[] => {
    if (end.type === "subgraph") return [...new Set((end.children ?? []).flatMap(read))];
    const id = String(end.id);
    labels.set(id, labels.get(id) ?? id);
    return [id];
  };
  /** Gives the nodes that a statement names. */
  const read = (statement: Stmt): string[] => {
    if (statement.type === "subgraph") return nodesOf(statement);
    if (statement.type === "node_stmt") {
      const label: unknown = statement.attr_list.find(({ id }) => id === "label")?.eq;
      const isPlain = typeof label === "string" || typeof label === "number";
      if (isPlain) labels.set(String(statement.node_id.id), String(label).replaceAll("\\n", " ").trim());
      return nodesOf(statement.node_id);
    }
    if (statement.type !== "edge_stmt") return [];
    const ends = statement.edge_list.map(nodesOf);
    for (const [nth, tails] of ends.entries()) {
      for (const from of tails) for (const to of ends[nth + 1] ?? []) pairs.push([from, to]);
    }
    return ends.flat();
  };
  for (const statement of children) read(statement);

  if (strict) {
    const keyOf = (pair: Pair): string => JSON.stringify(isDirected ? pair : [...pair].sort());
    pairs = [...new Map(pairs.map((pair) => [keyOf(pair), pair])).values()];
  }
  // Labels can stand for the nodes only if they tell them apart.
  const areNames = new Set([...labels.values(), ""]).size === labels.size + 1;
  const nameOf = (id: string): string => (areNames ? (labels.get(id) ?? id) : id);
  return {
    form: "dot",
    pairs: pairs.map(([from, to]) => [nameOf(from), nameOf(to)]),
    nodes: [...labels.keys()].map(nameOf),
    isDirected,
    isMarked: true,
    notes: [],
  };
}
