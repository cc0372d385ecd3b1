// Whether a paste is a graph, given what the reader of judges' input has made of it.
import type { Source } from "../../../common/origins";
import type { Paste } from "../paste";
import { numberingOf } from "./problem";
import { readGraph } from "./read";
import { type GraphText, isWhole, NotAGraph } from "./text";

/**
 * - `only`: it is shown as a graph, and the other reader's complaint is not.
 * - `rival`: it could as well be another board, so the user is asked.
 * - `possible`: the other reading stands, and a button offers this one.
 */
export type Standing = "only" | "rival" | "possible";

export interface GraphReading {
  graph: GraphText | NotAGraph;
  standing: Standing;
}

/** A longer text that the other reader has read is not read a second time. */
const LONGEST_READ_TWICE = 100_000;
const CHESS_SQUARE = /^[a-h][1-8]$/i;

const readings = new WeakMap<Source, GraphReading | null>();

/** Whether rows with no signs between their words look like edges, and not like another board's text with a slip in it. */
function looksLikeEdges(graph: GraphText): boolean {
  const ends = graph.pairs.flat();
  if (graph.pairs.length < 2) return false;
  // Ladders and snakes are pairs of numbers too, but they seldom use most of the numbers up to their greatest.
  if (ends.some((end) => /^-?\d+$/.test(end))) return ends.every(isWhole) && !numberingOf(graph).isSparse;
  return ends.filter((end) => CHESS_SQUARE.test(end)).length * 2 < ends.length;
}

function standingOf(graph: GraphText, { cases, refusal }: Paste): Standing {
  if (!graph.isMarked && !looksLikeEdges(graph)) return "possible";
  if (cases) return ["snakes", "hackerrank-snakes"].includes(cases.format()) ? "rival" : "possible";
  const hasOtherShape = ["other-grid", "ambiguous-format", "bad-problem"].includes(refusal?.code ?? "");
  return hasOtherShape && !graph.isMarked && graph.pairs.flat().every(isWhole) ? "rival" : "only";
}

function read(paste: Paste): GraphReading | null {
  const { text, format, legend, graph: choices } = paste.source;
  if (text === "" || format || legend || (paste.cases && !choices && text.length > LONGEST_READ_TWICE)) return null;
  const graph = readGraph(text, choices?.hasCounts);
  if (choices) return { graph, standing: "only" };
  if (graph instanceof NotAGraph) return graph.isMarked && !paste.cases ? { graph, standing: "only" } : null;
  return { graph, standing: standingOf(graph, paste) };
}

export function graphReading(paste: Paste): GraphReading | null {
  if (paste.reading) return null;
  if (!readings.has(paste.source)) readings.set(paste.source, read(paste));
  return readings.get(paste.source) ?? null;
}
