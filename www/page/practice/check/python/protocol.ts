/** What the page and the Python worker say to each other. */

/** Raised whenever these messages change, since `python.js` is a file of its own and may be an old one. */
export const PROTOCOL = 1;

/** What `python.js` leaves in `globalThis.bfsBoardPython`. The files are gzipped, and then in base 64. */
export interface Runtime {
  protocol: number;
  /** The source of the worker's module. */
  worker: string;
  files: { wasm: string; library: string };
}

export interface Job {
  /**
   * `compile` looks only for syntax errors, and its `output` is the format that a class `Solution` is for.
   * `watch` runs with the queue watched, whose log is then the `errors`.
   */
  action: "compile" | "run" | "watch";
  source: string;
  format: string;
  input: string;
  seconds: number;
}

export interface JobResult {
  output: string;
  errors: string;
  end: "exited" | "crashed" | "timed-out" | "too-much-output" | "out-of-memory";
}

export type WorkerMessage =
  | { kind: "ready" }
  | { kind: "done"; result: JobResult }
  /** The interpreter did not start, or cannot go on. */
  | { kind: "broken"; message: string };
