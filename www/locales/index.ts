// The list of languages. The page's words are a table of their own, so that the embeddable script leaves them out.

import { kindOf } from "../boards";
import type { Coordinates, Setup } from "../engine/wasm";
import * as en from "./en";
import * as enPage from "./en-page";
import * as ko from "./ko";
import * as koPage from "./ko-page";
import type { PageWords, Words } from "./types";

const BOARD_WORDS = { en: en.board, ko: ko.board };

export type Language = keyof typeof BOARD_WORDS;

/** Something in each language. A new language fails the type check at every table that lacks it. */
export type Translated<Value> = Record<Language, Value>;

export const PAGE_WORDS: Translated<() => PageWords> = { en: enPage.page, ko: koPage.page };

export function languageOf(tag: string): Language {
  const primary = tag.trim().toLowerCase().split(/[-_]/)[0] ?? "";
  return Object.hasOwn(BOARD_WORDS, primary) ? (primary as Language) : "en";
}

/** A graph that is drawn as floors has no figure, and is spoken of as the grid that it looks like. */
function boardSeenIn(problem: Setup): Setup["board"] {
  return problem.board === "graph" && !kindOf(problem).geometry.figure ? "grid" : problem.board;
}

export function wordsFor(language: Language, problem: Setup | null, coordinates: Coordinates = "rowcol"): Words {
  return BOARD_WORDS[language]({
    board: problem ? boardSeenIn(problem) : "knight",
    hasSeveralStarts: problem !== null && "starts" in problem,
    name: (square) => (problem ? kindOf(problem).geometry.name(square, coordinates) : String(square)),
  });
}

/** A sentence without its marks of emphasis. */
export function plain(sentence: string): string {
  return sentence.replaceAll("**", "");
}
