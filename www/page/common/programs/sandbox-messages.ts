/** What a worker in the sandbox says: `ready` once, and then `done` for each job. */
export type WorkerMessage<Result> =
  | { kind: "ready" }
  | { kind: "done"; result: Result }
  /** It did not start, or cannot go on. */
  | { kind: "broken"; message: string };
