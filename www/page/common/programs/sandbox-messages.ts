import type { Run } from "./runner";

/** What a worker in the sandbox says: `ready` once, and then `begun` and `done` for each job. */
export type WorkerMessage<Result> =
  | { kind: "ready" | "begun" }
  /** What to make of the job if it never ends. */
  | { kind: "so-far"; run: Run }
  | { kind: "done"; result: Result }
  /** It did not start, or cannot go on. */
  | { kind: "broken"; message: string };
