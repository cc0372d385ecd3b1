// A board's program, with or without a target.
import { kindOf } from "../boards";
import type { CodeLanguage, Setup } from "../engine/wasm";
import { type Edits, edited, type Line, type ProgramLanguage, swap } from "./source";

/** How `search` says that it returns a number, and how that it returns the table of distances. */
const RETURNS: Record<ProgramLanguage, [RegExp, string]> = {
  python: [/^/, ""],
  java: [/int/, "Map<?, Integer>"],
  cpp: [/int/, "map<Square, int>"],
  rust: [/i32(?= \{)/, "HashMap<Square, i32>"],
};

/** With no target, `search` returns every distance. */
const NO_TARGET: Edits = { found: "", none: swap("-1", "dist") };

function floodEdits(language: ProgramLanguage, square: string): Edits {
  // Of the four languages, only C++ cannot print a map.
  const print = swap(/^cout << (.*) << .*/, `for (auto [square, n] : $1)\n  cout << ${square} << ": " << n << '\\n';`);
  return {
    head: (code) => code.replace(/, (\w+ )?target(: \w+)?/, "").replace(...RETURNS[language]),
    ...NO_TARGET,
    cases: print,
    print,
  };
}

export function boardLines(language: CodeLanguage, problem: Setup, isWhole = false): Line[] {
  const { listing } = kindOf(problem);
  if (language === "pseudocode") {
    return listing.pseudocode().flatMap((line) => edited(line, problem.target ? {} : NO_TARGET));
  }
  const flood = problem.target ? {} : floodEdits(language, listing.squareInCpp);
  return listing.lines(language, isWhole).flatMap((line) => edited(line, flood));
}
