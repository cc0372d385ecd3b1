// A program's `push` and `pop` lines, and what they show.
import { checkProblem, type Setup, type Symptom, solveTask, WatchedSearch } from "../../../engine/wasm";
import type { GivenInput, Report } from "./result";

/** The lines, with all that is needed to follow them. */
export interface QueueLog {
  text: string;
  cases: unknown[];
  case: number;
  /** Absent if the program's answer was right. No step is then blamed. */
  symptom: Symptom | null;
}

export function follow({ text, cases, case: index, symptom }: QueueLog): WatchedSearch | undefined {
  return WatchedSearch.follow(text, cases, index, symptom ?? "wrong");
}

/** The step that a log blames: `null` if none, and `undefined` if it is of no search on its board. */
export function stepOf(log: QueueLog): ReturnType<WatchedSearch["step"]> | undefined {
  const search = follow(log);
  const step = search?.step();
  search?.free();
  return step && log.symptom === null ? null : step;
}

function ifFollowed(log: QueueLog): QueueLog | null {
  return stepOf(log) === undefined ? null : log;
}

/** How the program failed, if that is something its queue could explain. */
export function symptomOf({ verdict, failure }: Report): Symptom | null {
  return failure?.problem && verdict !== "passed" && verdict !== "bad-output" ? verdict : null;
}

/** The log of a run on the failing input, if it tells of a search there. */
export function logOfFailure(_task: string, report: Report, text: string): QueueLog | null {
  const { failure } = report;
  const symptom = symptomOf(report);
  return failure && symptom && ifFollowed({ text, cases: failure.problems, case: failure.case, symptom });
}

export function logOfRightRun(task: string, given: GivenInput, text: string): QueueLog | null {
  const pictures = solveTask(task, given.text).cases.map(({ picture }) => picture);
  if (!pictures.every((picture) => picture && checkProblem(picture.problem).board !== "graph")) return null;
  return ifFollowed({ text, cases: pictures.map((picture) => picture?.problem), case: given.case, symptom: null });
}

/** With no symptom to go by, a queue that explodes is worth showing too. */
export function logOfBoard(problem: Setup, text: string): QueueLog | null {
  const wrong: QueueLog = { text, cases: [problem], case: 0, symptom: "wrong" };
  const step = stepOf(wrong);
  if (step === undefined) return null;
  return step?.rule === "answer" ? { ...wrong, symptom: "slow" } : wrong;
}
