// A check in which the student runs the program, and types in what it printed.
import { Checker, type CheckRequest, type Format, type ProgramRun } from "../../../engine/wasm";
import { logOfFailure, type Result } from "./result";

export interface HandCheck {
  /** The input to run next; after a failure, one that would tell more. */
  request: CheckRequest | null;
  /** Absent until there is a failure, or no input is left. */
  result: Result | null;
}

/** Where a check stands after these runs. The inputs are always the same, so it can be done afresh each time. */
export function checkByHand(format: Format, runs: readonly ProgramRun[]): HandCheck {
  const checker = new Checker({ format, byHand: true });
  for (const run of runs) {
    checker.next();
    checker.record(run);
  }
  const request = checker.next();
  const report = checker.report();
  checker.free();
  const log = logOfFailure(report, report.failure?.errors ?? "");
  return { request, result: report.failure || !request ? { kind: "report", report, log, by: "hand" } : null };
}
