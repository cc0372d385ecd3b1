// Watching a program's queue. The engine says which runs it needs, and what they show.
import {
  type BlamedStep,
  type Checker,
  explainQueue,
  type Place,
  type ProgramRun,
  type QueueEvidence,
  type Setup,
  type Symptom,
  type WatchedRuns,
  WatchedSearch,
  type WatchRequest,
  watchRequest,
} from "../../../engine/wasm";

type Report = ReturnType<Checker["report"]>;
type Input = { text: string; case: number };
/** Makes one watched run. Null if it cannot, or has been stopped. */
type Watcher = (request: WatchRequest) => Promise<ProgramRun | null>;

export type Blame = BlamedStep<Place>;

/** What watching has found, with all that is needed to play the program's search. */
export interface QueueLog {
  evidence: QueueEvidence;
  /** Absent if the program's answer was right. No step is then blamed. */
  symptom: Symptom | null;
  /** Absent where it cannot be told which step is to blame. */
  step: Blame | null;
  /** A slow line may be named with no queue followed. */
  hasSearch: boolean;
}

export function follow({ evidence }: QueueLog): WatchedSearch | undefined {
  return WatchedSearch.follow(evidence);
}

function explained(evidence: QueueEvidence, symptom: Symptom | null): QueueLog | null {
  const { step, hasSearch } = explainQueue(evidence);
  return step || hasSearch ? { evidence, symptom, step, hasSearch } : null;
}

/** Null for a failure that no queue could explain. */
function ofFailure(task: string, { verdict, failure }: Report): WatchedRuns | null {
  if (!failure || verdict === "passed" || verdict === "bad-output") return null;
  const plain = { output: failure.got, errors: "", end: failure.end };
  return { task, input: failure.input, case: failure.case, symptom: verdict, plain, runs: [] };
}

function ofRightRun(task: string, input: Input, output: string): WatchedRuns {
  const plain: ProgramRun = { output, errors: "", end: "exited" };
  return { task, input: input.text, case: input.case, symptom: null, plain, runs: [] };
}

async function watch(evidence: WatchedRuns, watcher: Watcher): Promise<QueueLog | null> {
  for (let request = watchRequest(evidence); request; request = watchRequest(evidence)) {
    const run = await watcher(request);
    if (!run) return null;
    evidence.runs.push(run);
  }
  return explained(evidence, evidence.symptom);
}

export async function watchFailure(task: string, report: Report, watcher: Watcher): Promise<QueueLog | null> {
  const evidence = ofFailure(task, report);
  return evidence && watch(evidence, watcher);
}

/** `output` is what its plain run printed. */
export function watchRightRun(task: string, input: Input, output: string, watcher: Watcher): Promise<QueueLog | null> {
  return watch(ofRightRun(task, input, output), watcher);
}

/** For runs that were made elsewhere, in the order in which the watcher asks for them. */
export function logOfRuns(task: string, report: Report, plain: ProgramRun, runs: ProgramRun[]): QueueLog | null {
  const evidence = ofFailure(task, report);
  return evidence && explained({ ...evidence, plain, runs }, evidence.symptom);
}

/** Lines that the student has entered stand for the one watched run. */
function entered(evidence: WatchedRuns, text: string): QueueLog | null {
  return explained({ ...evidence, runs: [{ ...evidence.plain, errors: text }] }, evidence.symptom);
}

export function logOfFailure(task: string, report: Report, text: string): QueueLog | null {
  const evidence = ofFailure(task, report);
  return evidence && entered(evidence, text);
}

export function logOfRightRun(task: string, input: Input, text: string): QueueLog | null {
  return entered(ofRightRun(task, input, ""), text);
}

/** Lines that were pasted for a board, with no word on what the program printed. */
export function logOfBoard(problem: Setup, text: string): QueueLog | null {
  return explained({ problem, text }, "wrong");
}
