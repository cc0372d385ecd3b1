// Changes to a graph. Each gives a new problem for the engine to check, in which all other nodes stay where they were.
import { range } from "../../engine/squares";
import { type GraphSetup, graphPlaces } from "../../engine/wasm";
import type { Edge } from "../../scene/graph/figure";
import type { Point } from "../../scene/shapes";
import { edgesOf } from "./geometry";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

export function namesOf({ names, size }: GraphSetup): string[] {
  return names ?? range(size, 1).map(String);
}

export function withEdges(graph: GraphSetup, edges: Edge[]): GraphSetup {
  const ends = ({ from, to }: Edge): [number, number] => [from, to];
  const free = edges.filter(({ isFree }) => isFree);
  return { ...graph, places: graphPlaces(graph), edges: edges.map(ends), free: free.map(ends) };
}

export function withDirection(graph: GraphSetup, directed: boolean): GraphSetup {
  return { ...withEdges(graph, edgesOf(graph)), directed };
}

/** The index of the first edge by which one node leads to another, or -1. */
export function indexOfEdge({ edges, directed }: GraphSetup, from: number, to: number): number {
  return edges.findIndex(([a, b]) => (a === from && b === to) || (!directed && a === to && b === from));
}

/** Nodes that are joined already stay as they are. */
export function withEdge(graph: GraphSetup, from: number, to: number): GraphSetup {
  if (indexOfEdge(graph, from, to) >= 0) return graph;
  return withEdges(graph, [...edgesOf(graph), { from, to, isFree: false }]);
}

/** Freeness belongs to a pair of nodes, so it changes for the edge's repeats too. */
export function withFree(graph: GraphSetup, { from, to }: Edge, isFree: boolean): GraphSetup {
  const isSame = (edge: Edge): boolean =>
    (edge.from === from && edge.to === to) || (!graph.directed && edge.from === to && edge.to === from);
  return withEdges(
    graph,
    edgesOf(graph).map((edge) => (isSame(edge) ? { ...edge, isFree } : edge)),
  );
}

/** A graph whose nodes have letters gets the first letter that is left, and any other the next number. */
export function withNode(graph: GraphSetup, [x, y]: Point): GraphSetup {
  const { size, names } = graph;
  const added: GraphSetup = { ...graph, size: size + 1, places: [...graphPlaces(graph), [x, y]] };
  if (!names) return added;
  const isNumbered = names.every((name) => /^\d+$/.test(name));
  const highest = isNumbered ? Math.max(...names.map(Number)) : size;
  const choices = [...(isNumbered ? [] : LETTERS), ...range(size + 1, highest + 1).map(String)];
  const isUpper = names.every((name) => name === name.toUpperCase());
  const name = choices
    .map((choice) => (isUpper ? choice.toUpperCase() : choice))
    .find((choice) => !names.includes(choice));
  return { ...added, names: [...names, name ?? ""] };
}

export function withPlace(graph: GraphSetup, node: number, [x, y]: Point): GraphSetup {
  return { ...graph, places: graphPlaces(graph).map((place, index) => (index === node - 1 ? [x, y] : place)) };
}

export function withName(graph: GraphSetup, node: number, name: string): GraphSetup {
  const names = namesOf(graph);
  return names[node - 1] === name
    ? graph
    : { ...graph, names: names.map((old, index) => (index === node - 1 ? name : old)) };
}

/** The numbers of some nodes once one node is gone, and the later ones have moved up. */
function renumbered(nodes: number[], gone: number): number[] {
  return nodes.filter((node) => node !== gone).map((node) => (node > gone ? node - 1 : node));
}

/** The other nodes keep what they are called, so numbers become names where they would shift. */
export function withoutNode(graph: GraphSetup, gone: number): object {
  const isKept = (_: unknown, index: number): boolean => index !== gone - 1;
  const edges = edgesOf(graph).flatMap((edge) => {
    const [from, to] = renumbered([edge.from, edge.to], gone);
    return from && to ? { ...edge, from, to } : [];
  });
  const starts = renumbered(graph.starts ?? [graph.start], gone);
  return {
    ...withEdges(graph, edges),
    size: graph.size - 1,
    places: graphPlaces(graph).filter(isKept),
    names: graph.names || gone < graph.size ? namesOf(graph).filter(isKept) : undefined,
    start: undefined,
    starts: starts.length > 0 ? starts : [1],
    target: renumbered(graph.target === null ? [] : [graph.target], gone)[0] ?? null,
  };
}

/** Notes know nodes by number, so their marks and arrows must move up with the nodes. */
export function notesWithoutNode(notes: string, gone: number): string {
  const moved = (key: string, value: unknown): unknown => {
    if (key === "marks") return renumbered(value as number[], gone);
    if (key !== "arrows") return value;
    return (value as number[][]).filter((ends) => !ends.includes(gone)).map((ends) => renumbered(ends, gone));
  };
  return notes && JSON.stringify(JSON.parse(notes, moved));
}

/** The least that can be drawn on: a start alone. */
export function emptied({ directed }: GraphSetup): object {
  return { board: "graph", directed, size: 1, edges: [], names: ["s"], places: [[0, 0]] };
}
