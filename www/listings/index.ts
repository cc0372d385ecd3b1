// The code beside the board. Listings, diffs and copied programs are all cut from the same real programs.
import type { CodeLanguage, Mistake, Setup } from "../engine/wasm";
import { boardLines } from "./board";
import { MISTAKES } from "./mistakes";
import { type Edits, edited, indentOf, type Line } from "./source";

export { type Token, tokens } from "./tokens";

const ROLES = [
  "start",
  "loop",
  "take",
  "found",
  "moves",
  "move",
  "off-board",
  "wall",
  "jump",
  "seen",
  "mark",
  "enqueue",
  "none",
] as const;

/** What a line does: `moves` is the `for`, `move` computes the square tried, `none` follows an empty queue. */
export type LineRole = (typeof ROLES)[number];

export interface ListedLine {
  text: string;
  roles: LineRole[];
}

/** Code as it stands at one step. Without a language it is not coloured. */
export interface Excerpt {
  language: CodeLanguage | null;
  lines: { text: string; isLit?: boolean; change?: ChangedLine["change"] }[];
}

interface ChangedLine {
  text: string;
  change: "same" | "removed" | "added";
}

/** The lines to show, each group moved to the left margin. */
function cut(lines: Line[], isShown: (line: Line) => boolean): Line[] {
  let margin = 0;
  return lines.flatMap((line, index) => {
    const previous = lines[index - 1];
    if (!previous || !isShown(previous)) margin = indentOf(line.text);
    return isShown(line) ? { ...line, text: line.text.slice(margin) } : [];
  });
}

/** The search itself. */
export function listing(language: CodeLanguage, problem: Setup): ListedLine[] {
  const lines = cut(boardLines(language, problem), (line) => line.shown);
  return lines.map(({ text, tags }) => ({ text, roles: ROLES.filter((role) => tags.includes(role)) }));
}

export function litAt(role: LineRole, language: CodeLanguage, lines: ListedLine[]): Excerpt {
  return { language, lines: lines.map(({ text, roles }) => ({ text, isLit: roles.includes(role) })) };
}

/** The whole program. It reads the judge's input if that can state the board, and otherwise holds the board. */
export function program(language: CodeLanguage, problem: Setup): string {
  const lines = boardLines(language, problem, true).map((line) => line.text);
  return lines.join("\n").replace(/\n{3,}/g, "\n\n");
}

/** The listing as a diff, with any helper that the mistake changes. One that does not apply changes nothing. */
export function changedLines(language: CodeLanguage, problem: Setup, mistake: Mistake): ChangedLine[] {
  const lines = boardLines(language, problem);
  const wanted = MISTAKES[language][mistake];
  const has = (tag: string) => lines.some((line) => line.tags.includes(tag));
  // A mistake applies only if all the lines that it edits are there.
  const edits: Edits = Object.keys(wanted).every(has) ? wanted : {};
  return cut(lines, (line) => line.shown || ("bounds" in edits && line.tags.includes("bounds"))).flatMap((line) => {
    const after = edited(line, edits).map(
      ({ text }): ChangedLine => ({ text, change: text === line.text ? "same" : "added" }),
    );
    return after.some(({ change }) => change === "same") ? after : [{ text: line.text, change: "removed" }, ...after];
  });
}
