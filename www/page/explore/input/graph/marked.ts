// Lines whose signs show the edges: `a: b c`, `a - b` and `a -> b`.
import { badLine, type GraphText, isWhole, type Line, NotAGraph, type Pair, wordsIn } from "./text";

const ARROW = /\s*(?:-+>|=>|→)\s*/;
const DASH = /\s*(?:<-+>|↔|--+|[–—])\s*|\s+-\s+/;
/** With no spaces around it, a hyphen may also be part of a name. */
const HYPHENATED = /^[^\s-]+(-[^\s-]+)+$/;

/** `a: b c`, a line for each node. Some books chain the neighbours with arrows. */
export function readAdjacency(lines: Line[]): GraphText {
  const nodes: string[] = [];
  const pairs: Pair[] = [];
  for (const line of lines) {
    const [head = "", rest, surplus] = line.text.split(":");
    const from = wordsIn(`${head},`)[0];
    if (from === undefined || rest === undefined || surplus !== undefined) throw badLine(line, true);
    nodes.push(from);
    for (const to of wordsIn(rest.split(ARROW).join(","))) pairs.push([from, to]);
  }
  return { form: "adjacency", pairs, nodes, isMarked: true, notes: [] };
}

const piecesOf = (text: string): string[] => text.split(/[\s,;]+/).filter((piece) => piece !== "");

export function hasEdgeSigns({ text }: Line): boolean {
  return ARROW.test(text) || DASH.test(text) || piecesOf(text).every((piece) => HYPHENATED.test(piece));
}

/** The chains of a line, each as the groups of nodes between its signs. */
function chainsOf(text: string, sign: RegExp): string[][][] {
  if (!sign.test(text)) return piecesOf(text).map((piece) => piece.split("-").map((name) => [name]));
  const parts = text.split(/[,;]/).filter((part) => part.trim() !== "");
  // `a -> b, b -> c` is two chains, and `a -> b, c` is one that ends in two nodes.
  const chains = parts.every((part) => sign.test(part)) ? parts : [text];
  const namesIn = (group: string): string[] => wordsIn(/^[\d\s]+$/.test(group) ? group : `${group},`);
  return chains.map((chain) => chain.split(sign).map(namesIn));
}

/** `a - b` leads both ways and `a -> b` one way. Where a text has both, a two-way edge becomes two arrows. */
export function readSignedEdges(lines: Line[]): GraphText {
  const isArrow = ({ text }: Line): boolean => ARROW.test(text) && !/<-+>/.test(text);
  const isDirected = lines.some(isArrow);
  const nodes: string[] = [];
  const pairs: Pair[] = [];
  const header = lines[0] && !hasEdgeSigns(lines[0]) ? wordsIn(lines[0].text) : [];
  const hasCounts = header.length === 2 && header.every(isWhole);
  for (const line of lines.slice(hasCounts ? 1 : 0)) {
    const isLoneNode = !hasEdgeSigns(line);
    if (isLoneNode && piecesOf(line.text).length > 1) throw badLine(line, true);
    for (const groups of chainsOf(line.text, isArrow(line) ? ARROW : DASH)) {
      if (groups.slice(0, -1).some((group) => group.length === 0)) throw badLine(line, true);
      nodes.push(...groups.flat());
      for (const [nth, tails] of groups.entries()) {
        for (const from of tails) {
          for (const to of groups[nth + 1] ?? []) {
            pairs.push([from, to]);
            if (isDirected && !isArrow(line)) pairs.push([to, from]);
          }
        }
      }
    }
  }
  if (hasCounts && Number(header[1]) !== pairs.length) {
    const line = lines[0]?.number ?? 1;
    throw new NotAGraph({ code: "wrong-count", line, promised: Number(header[1]), found: pairs.length }, false);
  }
  const count = hasCounts ? Number(header[0]) : undefined;
  return { form: "edges", pairs, nodes, count, isDirected, isMarked: true, notes: [] };
}
