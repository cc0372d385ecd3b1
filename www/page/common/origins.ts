// The pasted text that a board came from. It is found by the board, so it comes back with it: by Undo, Back or a reload.
import * as v from "valibot";
import type { Format, GridLegend, Setup } from "../../engine/wasm";
import { isGuest, Preference, Records } from "./records";

/** A text, and what the user has said about how to read it. */
export interface Source {
  readonly text: string;
  readonly format?: Format | undefined;
  /** It comes before the format. */
  readonly legend?: GridLegend | undefined;
  /** Present once the user has said that it is a graph. */
  readonly graph?: { hasCounts?: boolean } | undefined;
}

/** The case of a text that a board was opened from. */
export interface Origin {
  readonly source: Source;
  readonly index: number;
  /** The format that the text turned out to have. */
  readonly readAs?: Format | undefined;
  /** Whether that format's judge counts a path's squares, and not its moves. */
  readonly countsSquares?: boolean | undefined;
}

const MOST_BOARDS = 500;
const MOST_SOURCES = 20;
/** A longer text is kept by its tab alone, so that it does not take the room of boards and marks. */
const LONGEST_FOR_NEXT_VISIT = 200_000;

// The reader refuses a format or a legend that it does not know.
const FORMAT = v.optional(v.custom<Format>((format) => typeof format === "string"));
const SOURCE = v.object({ text: v.string(), format: FORMAT, legend: v.optional(v.any()) });
const CASE = v.object({
  board: v.string(),
  index: v.pipe(v.number(), v.integer(), v.minValue(0)),
  readAs: FORMAT,
  countsSquares: v.optional(v.boolean()),
});

/** The text is a record of its own, so that turning to another case does not write it again. */
const textOfTab = new Records("paste-text", SOURCE, "tab");
const caseOfTab = new Records("paste-case", CASE, "tab");
const LATEST = "latest";
const ofLastVisit = new Preference("paste", v.object({ ...SOURCE.entries, ...CASE.entries }));

/** By the problem as JSON, the oldest first. */
const origins = new Map<string, Origin>();
const keys = new WeakMap<Setup, string>();
let storedSource: Source | undefined;

function keyOf(problem: Setup): string {
  const key = keys.get(problem) ?? JSON.stringify(problem);
  keys.set(problem, key);
  return key;
}

function restore(): void {
  const last = ofLastVisit.get();
  if (last) {
    const { board, index, readAs, countsSquares, ...source } = last;
    origins.set(board, { source, index, readAs, countsSquares });
  }
  const source = isGuest() ? undefined : textOfTab.get(LATEST);
  const shown = caseOfTab.get(LATEST);
  if (!source || !shown) return;
  const { board, ...ofCase } = shown;
  origins.delete(board);
  origins.set(board, { source, ...ofCase });
}

restore();

export function latestOrigin(): Origin | undefined {
  return [...origins.values()].at(-1);
}

export function originOf(problem: Setup | null): Origin | undefined {
  return problem && origins.size > 0 ? origins.get(keyOf(problem)) : undefined;
}

export function addOrigin(problem: Setup, origin: Origin): void {
  const { source, index, readAs, countsSquares } = origin;
  const board = keyOf(problem);
  origins.delete(board);
  origins.set(board, origin);
  const sources = (): number => new Set([...origins.values()].map((each) => each.source)).size;
  for (const oldest of origins.keys()) {
    if (origins.size <= MOST_BOARDS && sources() <= MOST_SOURCES) break;
    origins.delete(oldest);
  }
  if (isGuest()) return;
  if (source !== storedSource) {
    // If the new text is refused, the old one must not stay to be read with the new case.
    textOfTab.remove(LATEST);
    textOfTab.put(LATEST, source);
    storedSource = source;
  }
  caseOfTab.put(LATEST, { board, index, readAs, countsSquares });
  if (source.text.length + board.length <= LONGEST_FOR_NEXT_VISIT)
    ofLastVisit.set({ board, index, readAs, countsSquares, ...source });
}
