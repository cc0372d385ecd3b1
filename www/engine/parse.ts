import { guarded } from "./traps";
import type { Problem } from "./types";
import { CaseList, type Format, start } from "./wasm";

export type { Format } from "./wasm";

/** Something that was skipped or assumed. */
export interface Note {
  /** A stable kebab-case name for its kind. */
  code: string;
  /** The first line that it concerns, from 1; `null` when it is about the whole text. */
  line: number | null;
  message: string;
}

/** What a text was understood to say. */
export interface Parsed {
  format: Format;
  /** Its cases in order, at least one. */
  problems: Problem[];
  notes: Note[];
}

/**
 * Reads a judge's input as it was pasted. Without a `format`, it is recognised by its structure.
 * A refused text throws an `Error` with a `code` and a `line`.
 */
export function parse(text: string, format?: Format): Parsed {
  start();
  return guarded(() => {
    const cases = new CaseList(text, format);
    const parsed = {
      format: cases.format(),
      problems: Array.from({ length: cases.count() }, (_, index) => cases.problem(index)),
      notes: cases.notes().map(({ code, line, message }) => ({ code, line, message })),
    };
    cases.free();
    return parsed;
  });
}
