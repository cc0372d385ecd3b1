// A check in which the student runs the program, and enters what it printed.
import * as v from "valibot";
import { Checker, type CheckRequest, type ProgramRun, runInTerminal } from "../../../engine/wasm";
import { logOfFailure } from "../../common/programs/queue-log";
import type { Judged, Report } from "../../common/programs/result";
import { Records } from "../../common/records";

export const RUN = v.object({
  output: v.string(),
  errors: v.string(),
  end: v.picklist(["exited", "crashed", "timed-out", "too-much-output", "out-of-memory"]),
});

const ROUNDS = v.object({
  task: v.string(),
  /** An input of the student's own. It comes before those of the task. */
  given: v.nullable(v.string()),
  runs: v.array(RUN),
  /** The program in the box when the last output was entered. */
  source: v.string(),
});

export type Rounds = v.InferOutput<typeof ROUNDS>;

/** By the id of the page on which they were entered. */
export const handChecks = new Records("hand-check", ROUNDS);

/** The inputs are always the same, so a check can be brought to any round afresh. */
function replay(task: string, inputs: string[] | undefined, runs: ProgramRun[]): [CheckRequest | null, Report] {
  const checker = new Checker({ format: task, byHand: true, inputs });
  for (const run of runs) {
    checker.next();
    checker.record(run);
  }
  const request = checker.next();
  const report = checker.report();
  checker.free();
  return [request, report];
}

/** Where a check by hand stands after some rounds. */
export class HandCheck {
  /** The input to run next. After a failure, it is one that would tell more. */
  readonly request: CheckRequest | null;
  /** Absent while there is nothing to say. */
  readonly result: Judged | null;
  /** Whether that input is the student's own. */
  readonly asksForGiven: boolean;

  constructor(readonly rounds: Rounds) {
    const { task, given, runs } = rounds;
    const own = given === null ? null : replay(task, [given], runs.slice(0, 1));
    const isAtGiven = own !== null && (runs.length === 0 || own[1].failure !== null);
    const [request, report] = isAtGiven ? own : replay(task, undefined, runs.slice(own ? 1 : 0));
    this.request = isAtGiven && runs.length > 0 ? null : request;
    this.asksForGiven = isAtGiven;
    const judged = (report: Report, given: Judged["given"]): Judged => {
      const log = logOfFailure(task, report, report.failure?.errors ?? "");
      return { kind: "judged", task, report, log, by: "hand", isCutShort: false, given };
    };
    if (own && given !== null && runs.length === 1) this.result = judged(own[1], { text: given, case: 0 });
    else this.result = report.failure || !request ? judged(report, null) : null;
  }

  /** The rounds with one more: what a terminal showed for the input that was handed out. */
  withAnswer(printed: string, end: "exited" | "timed-out"): Rounds {
    const run = runInTerminal(printed, this.request?.input ?? "", end);
    return { ...this.rounds, runs: [...this.rounds.runs, { ...run, errors: run.errors ?? "" }] };
  }
}
