// What a class holds, in the browser's records and in its file. Both must open in every later release.
import * as v from "valibot";
import { ROLES } from "../list/columns";

const STUDENT = v.object({
  id: v.string(),
  /** As it is printed. No two in a class are the same. */
  label: v.string(),
  name: v.string(),
  number: v.string(),
  /** Such as a year and a class. */
  groups: v.array(v.string()),
  /** Logins, mail addresses and further numbers. */
  aliases: v.array(v.string()),
  /** In the table that was read from the list. */
  row: v.number(),
});

const CLASS_LIST = v.object({
  /** As it was pasted. */
  text: v.string(),
  /** What the teacher chose for each column, or `null` to leave it to the guess. */
  columns: v.nullable(v.array(v.picklist(ROLES))),
  /** The rows that the teacher kept or dropped. */
  rows: v.record(v.string(), v.boolean()),
});

const ITEM = v.object({ id: v.string(), order: v.number() });

export const DETAILS = v.object({ ...ITEM.entries, name: v.string(), list: CLASS_LIST, students: v.array(STUDENT) });

/** Its id is the engine's, which is the same for links that differ only in their instructions. */
export const HOMEWORK = v.object({
  ...ITEM.entries,
  link: v.string(),
  title: v.string(),
  seed: v.string(),
  /** When it joined the class, in milliseconds. */
  date: v.nullable(v.number()),
});

/** Something that a student handed in. */
const HAND_IN = v.object({
  ...ITEM.entries,
  /** Whose it says it is. */
  name: v.nullable(v.string()),
  /** Pasted text has none. */
  file: v.nullable(v.string()),
  /** Set when the teacher gives it to a student, and when the list changes, so that it stays that student's. */
  owner: v.optional(v.pick(STUDENT, ["id", "label"])),
});

export const RECEIPT = v.object({
  ...HAND_IN.entries,
  receipt: v.string(),
  /** The id of its homework. For a damaged receipt, of the one that was being marked. */
  homework: v.nullable(v.string()),
  line: v.number(),
});

/** The groups of a task's tests. */
export const GROUPS = ["samples", "tricky", "random", "large"] as const;

export const ASSIGNMENT = v.object({
  ...ITEM.entries,
  /** The text of its task file, even while that has a fault. */
  task: v.string(),
  weights: v.object(v.entriesFromList(GROUPS, v.number())),
});

const translated = <Shape extends v.GenericSchema>(shape: Shape) => v.object({ en: shape, ko: shape });

const OUTCOME = v.object({
  /** A hash of the task's rules when the program was run. */
  rules: v.string(),
  /** `null` if the program could not be judged. */
  passed: v.nullable(v.array(v.picklist(GROUPS))),
  /** A few words, or none. */
  bug: translated(v.string()),
  verdict: translated(v.array(v.object({ text: v.string(), isMessage: v.boolean() }))),
  /** The line to blame. */
  line: v.nullable(v.number()),
  /** Only if its input is short. */
  failure: v.nullable(v.object({ input: v.string(), case: v.number(), expected: v.string(), got: v.string() })),
});

export const PROGRAM = v.object({
  ...HAND_IN.entries,
  assignment: v.string(),
  /** `null` for a file that is no program. */
  source: v.nullable(v.string()),
  outcome: v.optional(OUTCOME),
});

export const CLASS_CONTENTS = v.object({
  ...v.omit(DETAILS, ["id", "order"]).entries,
  homework: v.array(HOMEWORK),
  receipts: v.array(RECEIPT),
  assignments: v.optional(v.array(ASSIGNMENT), []),
  programs: v.optional(v.array(PROGRAM), []),
});

export type Item = v.InferOutput<typeof ITEM>;
export type Student = v.InferOutput<typeof STUDENT>;
export type ClassList = v.InferOutput<typeof CLASS_LIST>;
export type Details = v.InferOutput<typeof DETAILS>;
export type SetHomework = v.InferOutput<typeof HOMEWORK>;
export type HandIn = v.InferOutput<typeof HAND_IN>;
export type Receipt = v.InferOutput<typeof RECEIPT>;
export type Assignment = v.InferOutput<typeof ASSIGNMENT>;
export type Outcome = v.InferOutput<typeof OUTCOME>;
export type Program = v.InferOutput<typeof PROGRAM>;
export type ClassContents = v.InferOutput<typeof CLASS_CONTENTS>;

let lastOrder = 0;

/** Later than that of all earlier items, whichever tab made them. */
export function nextOrder(): number {
  lastOrder = Math.max(lastOrder + 1, Date.now());
  return lastOrder;
}

export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

export function newItem(): Item {
  return { id: newId(), order: nextOrder() };
}
