// Where the check of the program on a task's page stands.
//
//   idle ── start ──▶ running ── it ends, or is stopped ──▶ finished
//
// `start` also leads from finished to running. `finish` leads from any state to finished, for a result that comes from
// elsewhere, and `reset` from any state to idle. A run that either of those interrupts is stopped, and its result dropped.
import * as v from "valibot";
import { type CheckJob, checkProgram, NOT_BEGUN, type Progress } from "../../common/programs/check";
import { RESULT, type Result } from "../../common/programs/result";
import { Records } from "../../common/records";

export type State =
  | { name: "idle" }
  | { name: "running"; progress: Progress; stop: AbortController }
  /** `source` is the program that the result is about. The one in the box may have been edited since. */
  | { name: "finished"; source: string; result: Result };

/** A tab's storage holds a few megabytes, and a largest input with its log can be more. */
const LONGEST_KEPT = 1_000_000;

/** The tab's latest verdict, for after a reload. The result is absent if it was too large. */
const verdicts = new Records(
  "verdict",
  v.object({ id: v.string(), source: v.string(), result: v.optional(RESULT) }),
  "tab",
);

export class CheckState {
  /** Whether a verdict from before the reload could not be kept. */
  readonly hasLostVerdict: boolean;
  #state: State = { name: "idle" };

  /** `id` is that of the draft. With none, nothing is stored. */
  constructor(
    private readonly id: string | null,
    private readonly onChange: (state: State) => void,
  ) {
    const latest = verdicts.get("latest");
    const kept = latest?.id === id ? latest : undefined;
    if (kept?.result) this.#state = { name: "finished", source: kept.source, result: kept.result };
    this.hasLostVerdict = kept !== undefined && !kept.result;
  }

  get state(): State {
    return this.#state;
  }

  get result(): Result | null {
    return this.#state.name === "finished" ? this.#state.result : null;
  }

  async start(job: CheckJob): Promise<void> {
    if (this.#state.name === "running") return;
    const stop = new AbortController();
    const isCurrent = (): boolean => this.#state.name === "running" && this.#state.stop === stop;
    const report = (progress: Progress): void => {
      if (isCurrent()) this.#enter({ name: "running", progress, stop });
    };
    this.#enter({ name: "running", progress: NOT_BEGUN, stop });
    try {
      const result = await checkProgram(job, stop.signal, report);
      if (isCurrent()) this.finish(result, job.source);
    } finally {
      if (isCurrent()) this.reset();
    }
  }

  /** The run then finishes with what it has found so far. */
  stop(): void {
    if (this.#state.name === "running") this.#state.stop.abort();
  }

  finish(result: Result, source: string): void {
    this.stop();
    const { id } = this;
    const fits = JSON.stringify(result).length <= LONGEST_KEPT;
    if (id !== null) verdicts.put("latest", { id, source, result: fits ? result : undefined });
    this.#enter({ name: "finished", source, result });
  }

  reset(): void {
    this.stop();
    if (verdicts.get("latest")?.id === this.id) verdicts.remove("latest");
    this.#enter({ name: "idle" });
  }

  /** Its page is left. Nothing more is reported, and the stored verdict stays. */
  abandon(): void {
    this.stop();
    this.#state = { name: "idle" };
  }

  #enter(state: State): void {
    this.#state = state;
    this.onChange(state);
  }
}
