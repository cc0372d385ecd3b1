// The eight programs as tagged lines, and edits to them.
//
// A line that ends in `//: tags` (`#:` in Python) is in the listing; one that ends in `//~ tags` is only in the
// program. Edits find their lines by tag.
import type { CodeLanguage } from "../engine/wasm";
import knightCpp from "./knight.cpp";
import knightJava from "./knight.java";
import knightPython from "./knight.py";
import knightRust from "./knight.rs";
import snakesCpp from "./snakes.cpp";
import snakesJava from "./snakes.java";
import snakesPython from "./snakes.py";
import snakesRust from "./snakes.rs";

const SOURCES = {
  knight: { python: knightPython, java: knightJava, cpp: knightCpp, rust: knightRust },
  snakes: { python: snakesPython, java: snakesJava, cpp: snakesCpp, rust: snakesRust },
};

export interface Line {
  text: string;
  tags: string[];
  shown: boolean;
}

/** What a line becomes, without its indentation: any number of lines, in which `$&` is the old one. */
export type Edit = string | ((code: string) => string);
export type Edits = Record<string, Edit>;

export function swap(from: string | RegExp, to: string): (code: string) => string {
  return (code) => code.replace(from, to);
}

export function sourceLines(language: CodeLanguage, board: keyof typeof SOURCES): Line[] {
  return SOURCES[board][language].split(/\r?\n/).map((line) => {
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
