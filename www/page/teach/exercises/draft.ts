// What a teacher has filled in. It is stored, so that next week's work begins where this week's ended.
import * as v from "valibot";
import type { BoardName, Criteria, Terms, Twist } from "../../../engine/wasm";
import { Preference, Records, readVersion1 } from "../../common/records";

const FIELD = v.union([v.string(), v.boolean()]);
/** A record for each field, as it was last changed in any tab. */
const latest = new Records("exercise-form", FIELD);
/** A tab keeps its own form, so that its key fits its worksheets whatever another tab is used for. */
const inTab = new Preference("exercise-form", v.record(v.string(), FIELD), "tab");

/** For each kind of board: the sizes that leave room to write, and how many dequeues' queues fit on a page. */
export const KINDS: Record<BoardName, { sizes: number[]; usualSize: number; dequeues: number }> = {
  knight: { sizes: [5, 6, 7, 8, 10, 12], usualSize: 8, dequeues: 6 },
  snakes: { sizes: [30, 50, 100], usualSize: 100, dequeues: 6 },
  grid: { sizes: [5, 6, 7, 8, 10, 12], usualSize: 8, dequeues: 12 },
  graph: { sizes: [8, 9, 12, 16, 20], usualSize: 12, dequeues: 8 },
};

export const SHEET_TASKS = ["distances", "queue", "path"] as const;
export type SheetTask = (typeof SHEET_TASKS)[number];

/** Numbers are kept as they were typed, so that a refusal can quote them. */
export interface Draft extends Record<SheetTask, boolean> {
  board: BoardName;
  size: string;
  /** Empty for the usual one. */
  distance: string;
  twist: Twist | "";
  seed: string;
  title: string;
  /** Of worksheets, when there is no class list. */
  count: string;
  instructions: string;
  questions: string;
}

export function freshSeed(): string {
  return String(100_000 + Math.floor(Math.random() * 900_000));
}

export function loadDraft(): Draft {
  const blank: Draft = {
    board: "knight",
    size: String(KINDS.knight.usualSize),
    distance: "",
    twist: "",
    seed: freshSeed(),
    title: "",
    count: "30",
    distances: true,
    queue: true,
    path: true,
    instructions: "",
    questions: "9",
  };
  const old = readVersion1("exercises", v.record(v.string(), v.unknown())) ?? {};
  const own = inTab.get() ?? {};
  const fields: Record<string, string | boolean> = {};
  for (const [key, usual] of Object.entries(blank)) {
    const fits = (value: unknown): value is string | boolean => typeof value === typeof usual;
    if (fits(old[key]) && latest.get(key) === undefined) latest.put(key, old[key]);
    fields[key] = [own[key], latest.get(key)].find(fits) ?? usual;
  }
  inTab.set(fields);
  const draft: Draft = { ...blank, ...fields };
  return Object.hasOwn(KINDS, draft.board) ? draft : blank;
}

export function saveDraft(changes: Partial<Draft>): void {
  inTab.set({ ...inTab.get(), ...changes });
  for (const [key, value] of Object.entries(changes)) latest.put(key, value);
}

/** A fault in the form itself, which the engine never sees. */
export type FormFault = { code: "bad-distance" } | { code: "bad-count"; most: number } | { code: "no-task" };

export function formFault(facts: FormFault): Error {
  return Object.assign(new Error(facts.code), facts);
}

function distanceOf({ distance }: Draft): number | undefined {
  const typed = distance.trim();
  if (!/^([1-9]\d{0,3})?$/.test(typed)) throw formFault({ code: "bad-distance" });
  return typed ? Number(typed) : undefined;
}

export function criteriaOf(draft: Draft): Criteria {
  const { board, size, twist, seed } = draft;
  return { board, size, distance: distanceOf(draft), twist: twist || undefined, seed };
}

export function termsOf(draft: Draft): Terms {
  const { board, size, twist, seed, title, instructions, questions } = draft;
  return {
    board,
    size,
    distance: distanceOf(draft) ?? null,
    twist: twist || null,
    seed: seed.trim(),
    questions: Number(questions),
    title: title.trim(),
    instructions: instructions.trim(),
  };
}
