// One check of one program, with no screen: the engine chooses each input, and the language's runner runs it.
import {
  Checker,
  type CheckRequest,
  definesFunction,
  isRefusal,
  obstacleBehindFailure,
  obstacleInSource,
  obstacleOf,
  type ProgramLanguage,
  type RunObstacle,
  type WatchRequest,
} from "../../../engine/wasm";
import { watchFailure, watchRightRun } from "./queue-log";
import type { GivenInput, Judged, Report, Result } from "./result";
import { NoRuntime, type Program, type Run, type Runner } from "./runner";
import { runnerFor } from "./runners";
import { infoOf } from "./tasks";

export interface CheckJob {
  source: string;
  language: ProgramLanguage;
  /** Without one, it is found out. */
  task: string | null;
  /** Runs only this input, and watches the queue even if the answer is right. */
  given?: GivenInput;
  /** Goes on after a failure, until each group of tests has passed or failed. */
  everyGroup?: boolean;
}

export interface Progress {
  phase: "starting" | "watching" | CheckRequest["phase"];
  /** How many inputs have been run, and how many will have been if none fails. */
  tried: number;
  planned: number;
  groups: Report["groups"];
}

export const NOT_BEGUN: Progress = { phase: "starting", tried: 0, planned: 0, groups: [] };

/** After `stop` it resolves at once, with what has been found so far. */
export async function checkProgram(
  job: CheckJob,
  stop: AbortSignal,
  onProgress: (progress: Progress) => void = () => {},
): Promise<Result> {
  const { source, language, task, given, everyGroup = false } = job;
  const runner = runnerFor(language);
  if (!runner) return { kind: "not-runnable", language };
  let checker: Checker | undefined;
  try {
    checker = new Checker({ format: task ?? undefined, source, everyGroup, inputs: given && [given.text] });
    return await new Check(job, runner, checker, stop, onProgress).run();
  } catch (error) {
    if (error instanceof NoRuntime)
      return { kind: "no-runtime", language, reason: error.reason, message: error.message };
    if (isRefusal(error) && error.code === "out-of-memory") return { kind: "no-memory" };
    throw error;
  } finally {
    checker?.free();
  }
}

class Check {
  #progress = NOT_BEGUN;
  /** The last input that was run, and what came of it. */
  #last: { request: CheckRequest; run: Run } | null = null;

  constructor(
    private readonly job: CheckJob,
    private readonly runner: Runner,
    private readonly checker: Checker,
    private readonly stop: AbortSignal,
    private readonly onProgress: (progress: Progress) => void,
  ) {}

  async run(): Promise<Result> {
    const { source, language } = this.job;
    const program = this.#programFor(this.#task);
    const built = await this.runner.build(program, this.stop);
    if (built.end === "crashed") {
      return this.#obstructed(obstacleOf(source, built, 0)) ?? { kind: "not-built", language, message: built.errors };
    }
    const obstacle = obstacleInSource(source, program.signature) ?? (await this.#runInputs());
    return this.#obstructed(obstacle) ?? this.#conclude();
  }

  /** The one that was asked for, or else the one that has been recognised so far. */
  get #task(): string | null {
    return this.job.task ?? this.checker.report().format;
  }

  #programFor(task: string | null): Program {
    return { source: this.job.source, signature: task === null ? null : infoOf(task).signature };
  }

  /** Ends early if the program cannot be judged, and says why. */
  async #runInputs(): Promise<RunObstacle | null> {
    const { checker, stop } = this;
    for (let request = checker.next(); request && !stop.aborted; request = checker.next()) {
      const { phase, tried, planned } = request;
      this.#tell({ phase, tried, planned });
      const program = { source: this.job.source, signature: request.signature ?? null };
      const run = await this.runner.run(program, inputFor(program, request), request.timeLimitMs, stop);
      if (stop.aborted) break;
      const obstacle = obstacleOf(program.source, run, tried);
      if (obstacle) return obstacle;
      checker.record(run);
      this.#last = { request, run };
    }
    return null;
  }

  #obstructed(obstacle: RunObstacle | null): Result | null {
    return obstacle && { kind: "obstacle", task: this.#task, obstacle, tried: this.#progress.tried };
  }

  async #conclude(): Promise<Result> {
    const report = this.checker.report();
    const task = this.#task;
    const isCutShort = this.stop.aborted;
    if (isCutShort && !report.failure) return { kind: "stopped", task, tried: report.tried };
    if (task === null) {
      // A crash on the example of a task that it does not resemble says nothing of the program.
      const { likely, crash, hangs } = report;
      return { kind: "unknown-task", likely, crash: likely.length > 0 ? crash : null, hangs };
    }
    const obstructed = report.failure && this.#obstructed(obstacleBehindFailure(this.job.source));
    if (obstructed) return obstructed;
    const log = isCutShort ? null : await this.#watch(task, report);
    const given = this.job.given ?? null;
    return { kind: "judged", task, report, log, by: "page", isCutShort: this.stop.aborted, given };
  }

  async #watch(task: string, report: Report): Promise<Judged["log"]> {
    const { given } = this.job;
    const program = this.#programFor(task);
    const watcher = async (request: WatchRequest): Promise<Run | null> => {
      this.#tell({ phase: "watching" });
      const run = await this.runner.watch(program, inputFor(program, request), request, this.stop);
      return this.stop.aborted ? null : run;
    };
    if (report.failure) return watchFailure(task, report, watcher);
    return given && this.#last ? watchRightRun(task, given, this.#last.run.output, watcher) : null;
  }

  #tell(changes: Partial<Progress>): void {
    // A report is dear once it holds a large failing input, and the groups change only with the phase.
    const groups = changes.phase === this.#progress.phase ? this.#progress.groups : this.checker.report().groups;
    this.#progress = { ...this.#progress, ...changes, groups };
    this.onProgress(this.#progress);
  }
}

type Input = { input: string; arguments?: string | null | undefined };

/** A function gets its arguments. A script gets the task's text, even where the judge would call a function. */
function inputFor({ source, signature }: Program, input: Input): string {
  return signature !== null && definesFunction(source, signature) ? (input.arguments ?? input.input) : input.input;
}
