// One check of a Python program: the engine chooses each input, and Python runs it.
import { Checker, type CheckRequest, checkFormats, type Format, isRefusal } from "../../../engine/wasm";
import type { Job } from "./python/protocol";
import { NoPython, type Python } from "./python/python";
import { logOfFailure, type Result, symptomOf } from "./result";

/** How much longer CPython takes in WebAssembly than on its own, with the looks at the clock. */
const SLOWNESS = 2;
const SECONDS_TO_WATCH = 4;

export type Progress = "starting" | "watching" | CheckRequest;

export class PythonRun {
  progress: Progress = "starting";
  readonly #stop = new AbortController();

  constructor(
    private readonly python: Python,
    private readonly source: string,
    private readonly onProgress: () => void,
  ) {}

  /** The check then ends with what it has found so far. */
  stop(): void {
    this.#stop.abort();
  }

  async check(chosen: Format | null): Promise<Result> {
    let checker: Checker | undefined;
    try {
      const compiled = await this.#do(
        "compile",
        { format: "", input: "", seconds: SECONDS_TO_WATCH },
        this.#stop.signal,
      );
      if (compiled.end === "crashed") return { kind: "syntax-error", message: compiled.errors };
      const format = chosen ?? checkFormats().find((judge) => judge === compiled.output);
      checker = new Checker(format ? { format } : {});
      return await this.#check(checker);
    } catch (error) {
      if (error instanceof NoPython) return { kind: "no-python", error };
      if (isRefusal(error) && error.code === "out-of-memory") return { kind: "no-memory" };
      throw error;
    } finally {
      checker?.free();
    }
  }

  async #check(checker: Checker): Promise<Result> {
    const { signal } = this.#stop;
    for (let request = checker.next(); request && !signal.aborted; request = checker.next()) {
      this.#tell(request);
      const run = await this.#do("run", { ...request, seconds: (request.timeLimitMs * SLOWNESS) / 1000 }, signal);
      if (!signal.aborted) checker.record(run);
    }
    const [report, by] = [checker.report(), signal.aborted ? "stopped python" : "python"] as const;
    const { format, failure } = report;
    if (!format || !failure || !symptomOf(report)) return { kind: "report", report, log: null, by };
    this.#tell("watching");
    const job = { format, input: failure.input, seconds: SECONDS_TO_WATCH };
    const { errors } = await this.#do("watch", job, new AbortController().signal);
    return { kind: "report", report, log: logOfFailure(report, errors), by };
  }

  #do(action: Job["action"], { format, input, seconds }: Omit<Job, "action" | "source">, stop: AbortSignal) {
    return this.python.run({ action, source: this.source, format, input, seconds }, stop);
  }

  #tell(progress: Progress): void {
    this.progress = progress;
    this.onProgress();
  }
}
