// What a check can come to. It is plain data, so that it can be stored.
import * as v from "valibot";
import type { Checker, ProgramLanguage, RunObstacle } from "../../../engine/wasm";
import type { QueueLog } from "./queue-log";
import type { NoRuntime } from "./runner";

export type Report = ReturnType<Checker["report"]>;
export type Failure = NonNullable<Report["failure"]>;

/** An input of the user's own, and the case in it that they look at. */
export interface GivenInput {
  text: string;
  case: number;
}

/** The program was run, and its outputs were compared with the answers. */
export interface Judged {
  kind: "judged";
  task: string;
  report: Report;
  /** Absent where no queue was seen. */
  log: QueueLog | null;
  by: "page" | "tester" | "hand";
  /** The user pressed Stop after a failure was found, so its input may not be the smallest. */
  isCutShort: boolean;
  /** Present if this input alone was run. */
  given: GivenInput | null;
}

/** No other result says that the program is right or wrong. */
export type Result =
  | Judged
  /** `crash` and `hangs` are about the first example of the first likely task. */
  | { kind: "unknown-task"; likely: string[]; crash: string | null; hangs: boolean }
  | { kind: "obstacle"; task: string | null; obstacle: RunObstacle; tried: number }
  | { kind: "not-built"; language: ProgramLanguage; message: string }
  | { kind: "no-runtime"; language: ProgramLanguage; reason: NoRuntime["reason"]; message: string }
  | { kind: "not-runnable"; language: ProgramLanguage }
  | { kind: "stopped"; task: string | null; tried: number }
  | { kind: "no-memory" };

/** A stored result was written whole by this page, so only its outside is checked. */
export const RESULT = v.custom<Result>((value) => v.is(v.looseObject({ kind: v.string() }), value));

export function taskOf(result: Result | null): string | null {
  return result && "task" in result ? result.task : null;
}

export function failureOf(result: Result | null): Failure | null {
  return result?.kind === "judged" ? result.report.failure : null;
}

/** Whether all of the task's tests were run, and none failed. */
export function isPass(result: Result | null): boolean {
  if (result?.kind !== "judged" || result.by === "hand" || result.given) return false;
  return !result.report.failure && result.report.groups.every(({ state }) => state !== "untried");
}

/** The program's own message, if it crashed or did not compile. */
export function messageOf(result: Result | null): string {
  if (result?.kind === "not-built") return result.message;
  if (result?.kind === "unknown-task") return result.crash ?? "";
  return result?.kind === "judged" && result.report.verdict === "crash" ? (result.report.failure?.errors ?? "") : "";
}
