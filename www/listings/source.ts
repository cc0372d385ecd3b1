// Programs as tagged lines, and edits to them.
//
// A line that ends in `//: tags` (`#:` in Python) is in the listing; one that ends in `//~ tags` is only in the
// program. Edits find their lines by tag.
import type { CodeLanguage } from "../engine/wasm";

export interface Line {
  text: string;
  tags: string[];
  shown: boolean;
}

/** What a line becomes, without its indentation: any number of lines, in which `$&` is the old one. */
export type Edit = string | ((code: string) => string);
export type Edits = Record<string, Edit>;

/** A language in which a listing is part of a program that runs. */
export type ProgramLanguage = Exclude<CodeLanguage, "pseudocode">;

/** The programs that search one board. */
export interface Listing {
  /** How C++ prints a variable called `square`. */
  readonly squareInCpp: string;
  /** Long data, such as walls, is written out only for the whole program. */
  lines(language: ProgramLanguage, isWhole: boolean): Line[];
  pseudocode(): Line[];
}

export function swap(from: string | RegExp, to: string): (code: string) => string {
  return (code) => code.replace(from, to);
}

export const ABOUT_OWN_BOARD = swap(
  /Reads.*/,
  "Reads nothing: the judge's input cannot state this board, so it is written below.",
);

/** Adds the input for the present board to the comment that says what a program reads. */
export function aboutInput(lines: string[]): Edit {
  const more = [
    "For this board, type the lines below, and end with Ctrl+D (Ctrl+Z on Windows).",
    ...lines.map((line) => `  ${line}`),
  ];
  return (code) => [code, ...more.map((line) => code.replace(/Reads.*/, line))].join("\n");
}

export function chunks<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, n) => items.slice(n * size, (n + 1) * size));
}

/** The items of a literal, each on a line of its own. */
export function list(lines: string[]): string {
  return `\n${lines.map((line) => `    ${line}`).join(",\n")}\n`;
}

export function sourceLines(source: string): Line[] {
  return source.split(/\r?\n/).map((line) => {
    const [, text = line, marker, tags = ""] = /^(.*) {2}(?:#|\/\/)([:~])(.*)/.exec(line) ?? [];
    return { text, tags: tags.split(" "), shown: marker === ":" };
  });
}

export function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}

/** The lines that take this one's place. */
export function edited(line: Line, edits: Edits): Line[] {
  const edit = line.tags.map((tag) => edits[tag]).find((edit) => edit !== undefined);
  if (edit === undefined) return [line];
  const old = line.text.trimStart();
  const code = typeof edit === "string" ? old.replace(/.+/, edit) : edit(old);
  const indent = " ".repeat(indentOf(line.text));
  return code ? code.split("\n").map((text) => ({ ...line, text: indent + text })) : [];
}
