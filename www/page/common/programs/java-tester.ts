// Java does not run in the page. The student runs a tester with their own JDK, and brings its report back.
import { readTesterReport } from "../../../engine/wasm";
import { logOfRuns } from "./queue-log";
import type { Result } from "./result";

export const TESTER_FILE = "BfsBoardTester.java";
export const REPORT_FILE = "bfs-board-report.txt";

export interface Tested {
  task: string;
  source: string;
  result: Result;
}

/** Null if the report is cut off or damaged. */
export function readReport(text: string): Tested | null {
  const read = readTesterReport(text);
  if (!read) return null;
  const { task, source, compileError, obstacle, report, plain, watched } = read;
  if (compileError) return { task, source, result: { kind: "not-built", language: "java", message: compileError } };
  if (obstacle) return { task, source, result: { kind: "obstacle", task, obstacle, tried: 0 } };
  const log = plain ? logOfRuns(task, report, plain, watched) : null;
  return { task, source, result: { kind: "judged", task, report, log, by: "tester", isCutShort: false, given: null } };
}
