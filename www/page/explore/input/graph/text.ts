// What a text says of a graph, whichever form it has.

export type GraphForm = "edges" | "adjacency" | "matrix" | "dot";

/** The two ends of an edge, as the text names them. */
export type Pair = [from: string, to: string];

/** What was assumed or passed over. */
export type GraphNote =
  { code: "weights" } | { code: "skipped-line"; line: number } | { code: "not-counts"; line: number };

export interface GraphText {
  form: GraphForm;
  /** In the order in which a node tries them. A list or a matrix has a two-way edge once from each end. */
  pairs: Pair[];
  /** Nodes that are named apart from the edges, which may have none. */
  nodes?: string[];
  /** The number of nodes, if the text gives it. */
  count?: number | undefined;
  start?: string | undefined;
  /** Absent where the text does not say. */
  isDirected?: boolean | undefined;
  /** Whether its signs leave no doubt that it is meant as a graph. */
  isMarked: boolean;
  /** Present where the first line could be the counts, or an edge. */
  hasCounts?: boolean | undefined;
  notes: GraphNote[];
}

export type GraphFault =
  | { code: "bad-line"; line: number; value: string }
  | { code: "beyond-count"; line: number; value: string; count: number }
  | { code: "wrong-count"; line: number; promised: number; found: number }
  | { code: "bad-dot"; line: number; value: string }
  | { code: "no-edges"; line: null };

/** Thrown by the readers. `isMarked` is as in `GraphText`. */
export class NotAGraph extends Error {
  constructor(
    readonly fault: GraphFault,
    readonly isMarked: boolean,
  ) {
    super(fault.code);
  }
}

export interface Line {
  /** From 1, in the text as it was pasted. */
  number: number;
  text: string;
}

export const isWhole = (word: string): boolean => /^\d+$/.test(word);

export function badLine({ number, text }: Line, isMarked: boolean): NotAGraph {
  return new NotAGraph({ code: "bad-line", line: number, value: text.slice(0, 40) }, isMarked);
}

/** The names in a piece of a line. Tabs or commas part them if there are any, so that a name can have spaces. */
export function wordsIn(text: string): string[] {
  const bare = text.replace(/[[\](){}]/g, " ").trim();
  return bare
    .split(/[\t,;]/.test(bare) ? /[\t,;]/ : /\s+/)
    .map((word) => word.trim().replace(/^(["'])(.*)\1$/, "$2"))
    .filter((word) => word !== "");
}
