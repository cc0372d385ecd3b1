// Finds out in which form a text holds a graph.
import { readDot } from "./dot";
import { hasEdgeSigns, readAdjacency, readSignedEdges } from "./marked";
import { type Row, readEdgeRows, readMatrix, readNumberedLists } from "./rows";
import { type GraphText, type Line, NotAGraph, wordsIn } from "./text";

const DOT = /^\s*(strict\s+)?(di)?graph\b[^{=]*\{/im;
const FENCE_OR_COMMENT = /^(```|#|\/\/)/;
const INPUT_HEADING = /^((sample|example)\s+input|input|예제\s*입력|입력)[\s\d:]*(복사|copy)?$/i;
const OUTPUT_HEADING = /^((sample|example|expected)\s+output|output|예제\s*출력|출력)([\s\d]*(복사|copy)?$|\s*:)/i;
const COLUMN_TITLES = /^(source|from)\W+(target|to)(\W+weight)?$/i;
/** Full-width letters and signs lie this far above the plain ones. */
const FULL_WIDTH = 0xfee0;

/** The lines that may hold the graph, without a sample's headings and output. */
function linesOf(text: string): Line[] {
  const all = text.split("\n").map((line, index) => ({ number: index + 1, text: line.trim() }));
  const end = all.findIndex((line) => OUTPUT_HEADING.test(line.text));
  const isMess = (line: string): boolean =>
    [FENCE_OR_COMMENT, INPUT_HEADING, COLUMN_TITLES].some((mess) => mess.test(line));
  return all.slice(0, end < 0 ? undefined : end).filter((line) => line.text !== "" && !isMess(line.text));
}

/** Each match, with the line of the text on which it begins. */
function matchesIn(lines: Line[], pattern: RegExp): Line[] {
  const text = lines.map((line) => line.text).join("\n");
  let nth = 0;
  let end = lines[0]?.text.length ?? 0;
  return [...text.matchAll(pattern)].map((match) => {
    while (match.index > end) end += 1 + (lines[++nth]?.text.length ?? 0);
    return { number: lines[nth]?.number ?? 1, text: match[0].replaceAll("\n", " ") };
  });
}

const rowOf = (line: Line): Row => ({ ...line, words: wordsIn(line.text) });

/** A dictionary or a list of lists, as a program writes them, perhaps after `n = 5, edges =`. */
function readLiteral(lines: Line[], whole: string): GraphText {
  if (/\{[^[({]*:/.test(whole)) return readAdjacency(matchesIn(lines, /[^\s{,:][^{,:\n]*:\s*[[({][^\])}]*[\])}]/g));
  const rows = matchesIn(lines, /[[({][^[\](){}]*[\])}]/g).map(rowOf);
  const graph = readMatrix(rows) ?? readNumberedLists(rows) ?? readEdgeRows(rows, false);
  const count = whole.match(/\bn\s*=\s*(\d+)/i)?.[1];
  // Brackets hold no counts, so there is nothing to say or to ask about the first row.
  const notes = graph.notes.filter(({ code }) => code !== "not-counts");
  return { ...graph, count: count ? Number(count) : graph.count, hasCounts: undefined, notes };
}

function readForm(text: string, hasCounts: boolean | undefined): GraphText {
  if (DOT.test(text)) return readDot(text.replace(/^\s*```.*/gm, ""));
  const lines = linesOf(text);
  const whole = lines.map((line) => line.text).join("\n");
  const most = (test: (line: Line) => boolean): boolean => lines.filter(test).length * 2 > lines.length;
  if (/^([^[({\n]*=\s*)?(\{|[[(]\s*[[(]|\([^()]*\)\s*,?\s*\()/m.test(whole)) return readLiteral(lines, whole);
  if (lines.length > 1 && most((line) => line.text.includes(":"))) return readAdjacency(lines);
  if (most(hasEdgeSigns)) return readSignedEdges(lines);
  const rows = lines.map(rowOf);
  return readMatrix(rows) ?? readEdgeRows(rows, hasCounts);
}

/** `hasCounts` is the user's word on whether a first line of two numbers holds the counts. */
export function readGraph(pasted: string, hasCounts?: boolean): GraphText | NotAGraph {
  const text = pasted
    .replace(/\r\n?/g, "\n")
    .replace(/[\ufeff\u200b]/g, "")
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH))
    .normalize();
  try {
    const graph = readForm(text, hasCounts);
    const isEmpty = graph.pairs.length === 0 && !graph.nodes?.length && !graph.count;
    return isEmpty ? new NotAGraph({ code: "no-edges", line: null }, graph.isMarked) : graph;
  } catch (error) {
    if (error instanceof NotAGraph) return error;
    throw error;
  }
}
