// What a language must offer for its programs to be checked in the page.
import type { FileUse, ProgramLanguage, ProgramRun, WatchRequest } from "../../../engine/wasm";
import type { RuntimeName } from "./runtimes/pinned";

export interface Program {
  source: string;
  /** That of its task, where the judge calls a function. The input of a run is then the arguments. */
  signature: string | null;
}

export type Run = Required<ProgramRun> & FileUse;

export function endedAs(end: Run["end"], errors = ""): Run {
  return { output: "", errors, end, inputUnread: false, outputFile: null };
}

/** For a watched run in a language whose watcher does not stop by itself. Its log is full long before. */
export const WATCH_LIMIT_MS = 2000;

/** Each method may throw `NoRuntime`. Once `stop` is aborted, each resolves at once, with a run that means nothing. */
export interface Runner {
  readonly language: ProgramLanguage;
  /** What it needs besides the page. */
  readonly runtime: RuntimeName | null;
  /** Starts the runtime if need be, and compiles. A program that does not compile has crashed, with the message. */
  build(program: Program, stop: AbortSignal): Promise<Run>;
  /** Runs the unchanged program. The limit is for a judge's machine, so allow for being slower than that. */
  run(program: Program, input: string, timeLimitMs: number, stop: AbortSignal): Promise<Run>;
  /** Runs it with its queue watched. The log is in `errors`, which is empty if the language cannot do that. */
  watch(
    program: Program,
    input: string,
    how: Pick<WatchRequest, "mode" | "timeLimitMs">,
    stop: AbortSignal,
  ): Promise<Run>;
}

/** The runtime has yet to be downloaded, or does not run in this browser. */
export class NoRuntime extends Error {
  constructor(
    readonly reason: "missing" | "broken",
    message = "",
  ) {
    super(message);
  }
}
