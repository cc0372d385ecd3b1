import type { Setup, Square } from "../engine/wasm";
import type * as english from "./en";
import type * as englishPage from "./en-page";

/** What the words for one board depend on. */
export interface Context {
  board: Setup["board"];
  hasSeveralStarts: boolean;
  name(square: Square): string;
}

/** The small phrases of one board, from which a language builds its sentences. */
export interface Phrases {
  isGraph: boolean;
  number(count: number): string;
  moves(count: number): string;
  squares(count: number): string;
  /** A square's name, in bold. */
  at(square: Square): string;
}

/** English sets the shape, so a language that lacks a word fails the type check. `**` marks bold. */
export type Words = ReturnType<typeof english.board>;
export type PageWords = ReturnType<typeof englishPage.page>;

/** A fault or note of the text reader, with its line and its English message. */
export type Placed<Facts> = Facts & { line: number | null; message: string };
