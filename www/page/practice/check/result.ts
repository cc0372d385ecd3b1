// What a check can come to.
import { type Checker, type Setup, type Symptom, WatchedSearch } from "../../../engine/wasm";
import type { FileTrouble } from "../../common/decode";
import type { NoPython } from "./python/python";

export type Report = ReturnType<Checker["report"]>;
export type Failure = NonNullable<Report["failure"]>;

/** A program's `push` and `pop` lines, with all that is needed to follow them. */
export interface QueueLog {
  text: string;
  cases: unknown[];
  case: number;
  symptom: Symptom;
}

export type Result =
  /** `log` is absent where no queue was seen. */
  | { kind: "report"; report: Report; log: QueueLog | null; by: "python" | "stopped python" | "hand" }
  /** Lines that were pasted for the board on show, with no word on what the program printed. */
  | { kind: "log"; problem: Setup; log: QueueLog }
  | { kind: "syntax-error"; message: string }
  | { kind: "bad-file"; name: string; trouble: FileTrouble }
  | { kind: "no-python"; error: NoPython }
  | { kind: "empty" | "no-memory" | "not-python" | "too-long" | "foreign-log" };

export function follow({ text, cases, case: index, symptom }: QueueLog): WatchedSearch | undefined {
  return WatchedSearch.follow(text, cases, index, symptom);
}

/** The step that a log blames: `null` if none, and `undefined` if it is of no search on its board. */
export function stepOf(log: QueueLog): ReturnType<WatchedSearch["step"]> | undefined {
  const search = follow(log);
  const step = search?.step();
  search?.free();
  return step;
}

/** How the program failed, if that is something its queue could explain. */
export function symptomOf({ verdict, failure }: Report): Symptom | null {
  return failure?.problem && verdict !== "passed" && verdict !== "bad-output" ? verdict : null;
}

/** The log of a run on the failing input, if it tells of a search there. */
export function logOfFailure(report: Report, text: string): QueueLog | null {
  const { failure } = report;
  const symptom = symptomOf(report);
  if (!failure || !symptom) return null;
  const log = { text, cases: failure.problems, case: failure.case, symptom };
  return stepOf(log) === undefined ? null : log;
}

/** With no symptom to go by, a queue that explodes is worth showing too. */
export function logOfBoard(problem: Setup, text: string): QueueLog | null {
  const wrong: QueueLog = { text, cases: [problem], case: 0, symptom: "wrong" };
  const step = stepOf(wrong);
  if (step === undefined) return null;
  return step?.rule === "answer" ? { ...wrong, symptom: "slow" } : wrong;
}
