// Rows of numbers or names with no signs between them: a matrix, or an edge on each row.
import { badLine, type GraphNote, type GraphText, isWhole, type Line, NotAGraph, type Pair } from "./text";

export interface Row extends Line {
  words: string[];
}

const isNumber = (word: string): boolean => /^-?\d+(\.\d+)?$/.test(word);

/** A square table, perhaps under its size or the nodes' names. Numbers other than 0 and 1 need zeros on the diagonal. */
export function readMatrix(rows: Row[]): GraphText | undefined {
  const first = rows[0]?.words ?? [];
  const isUnderSize = first.length === 1 && Number(first[0]) === rows.length - 1;
  const isUnderNames = first.length === rows.length - 1 && !first.some(isNumber);
  const body = isUnderSize || isUnderNames ? rows.slice(1) : rows;
  const size = body.length;
  // A row may begin with its node's name again.
  const table = body.map(({ words }, row) => (isUnderNames && words[0] === first[row] ? words.slice(1) : words));
  if (size < 3 || !table.every((cells) => cells.length === size && cells.every(isNumber))) return undefined;
  const isPlain = table.every((cells) => cells.every((cell) => cell === "0" || cell === "1"));
  if (!isPlain && table.some((cells, row) => Number(cells[row]) !== 0)) return undefined;

  const nodes = isUnderNames ? first : table.map((_, row) => String(row + 1));
  // Ones all along the diagonal only say that a node reaches itself.
  const hasLoops = table.some((cells, row) => cells[row] !== "1");
  const pairs: Pair[] = [];
  for (const [row, from] of nodes.entries()) {
    for (const [col, to] of nodes.entries()) {
      if (Number(table[row]?.[col]) !== 0 && (row !== col || hasLoops)) pairs.push([from, to]);
    }
  }
  return { form: "matrix", pairs, nodes, isMarked: isUnderNames, notes: isPlain ? [] : [{ code: "weights" }] };
}

/** `[[1, 2], [0], [0]]`: the neighbours of node 0, of node 1, and so on. */
export function readNumberedLists(rows: Row[]): GraphText | undefined {
  const isNode = (word: string): boolean => isWhole(word) && Number(word) < rows.length;
  const width = rows[0]?.words.length;
  const couldBeEdges = (width === 2 || width === 3) && rows.every(({ words }) => words.length === width);
  if (couldBeEdges || !rows.every(({ words }) => words.every(isNode))) return undefined;
  const pairs = rows.flatMap(({ words }, from) => words.map((to): Pair => [String(from), to]));
  return { form: "adjacency", pairs, nodes: rows.map((_, node) => String(node)), isMarked: false, notes: [] };
}

interface Header {
  /** How many rows it takes. */
  length: number;
  nodes?: number | undefined;
  edges?: number | undefined;
  start?: string | undefined;
}

/** The counts that judges put above the edges. A first row of two numbers may be an edge too, and is left to the caller. */
function headerOf(rows: Row[]): Header {
  const [first = [], second = [], third = []] = rows.slice(0, 3).map(({ words }) => words);
  if (!first.every(isWhole)) return { length: 0 };
  const nodes = Number(first[0]);
  if (first.length === 1 && second.length === 1) return { length: 2, nodes, edges: Number(second[0]) };
  // A first line of 1 is the number of cases.
  if (first.length === 1 && nodes === 1 && third.length > 0) {
    return { length: 2, nodes: Number(second[0]), edges: Number(second[1]), start: second.slice(2).at(-1) };
  }
  if (first.length === 1) return nodes === rows.length - 1 ? { length: 1 } : { length: 1, nodes };
  if (first.length > second.length) return { length: 1, nodes, edges: Number(first[1]), start: first.slice(2).at(-1) };
  const isAboveOthers = second.length === 3 && first.length === 2;
  return isAboveOthers || !second.every(isWhole) ? { length: 1, nodes, edges: Number(first[1]) } : { length: 0 };
}

/** `choice` is the user's word on whether the first row holds the counts. */
export function readEdgeRows(all: Row[], choice: boolean | undefined): GraphText {
  const notes: GraphNote[] = [];
  // A lone number at the end is a start or an answer, and nothing tells which.
  const last = all.at(-1);
  const hasTail = all.length > 2 && last?.words.length === 1 && isWhole(last.words[0] ?? "");
  if (hasTail) notes.push({ code: "skipped-line", line: last.number });
  const rows = hasTail ? all.slice(0, -1) : all;
  const [first] = rows;
  if (!first) throw new NotAGraph({ code: "no-edges", line: null }, false);

  let header = headerOf(rows);
  let hasCounts: boolean | undefined;
  const [nodes = 0, edges = 0] = first.words.map(Number);
  const fits = ({ words }: Row): boolean => words.slice(0, 2).every((end) => Number(end) <= nodes);
  if (header.length === 0 && rows.length > 1 && first.words.every(isWhole) && rows.slice(1).every(fits)) {
    if (edges === rows.length - 1) hasCounts = choice ?? true;
    else notes.push({ code: "not-counts", line: first.number });
    if (hasCounts) header = { length: 1, nodes, edges };
  }

  const body = rows.slice(header.length);
  const width = body[0]?.words.length;
  const pairs = body.map((row): Pair => {
    const [from, to, weight] = row.words;
    const isEdge = row.words.length === width && (width === 2 || (width === 3 && isNumber(weight ?? "")));
    if (from === undefined || to === undefined || !isEdge) throw badLine(row, false);
    const count = header.nodes ?? Infinity;
    const value = [from, to].find((end) => Number(end) > count);
    if (value)
      throw new NotAGraph({ code: "beyond-count", line: row.number, value, count }, header.edges === body.length);
    return [from, to];
  });
  if (header.edges !== undefined && header.edges !== pairs.length) {
    throw new NotAGraph(
      { code: "wrong-count", line: first.number, promised: header.edges, found: pairs.length },
      false,
    );
  }
  if (width === 3) notes.push({ code: "weights" });
  return { form: "edges", pairs, count: header.nodes, start: header.start, hasCounts, isMarked: false, notes };
}
