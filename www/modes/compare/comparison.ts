import { counterexample, type Mistake, type Outcome, type Setup, Trial } from "../../engine/wasm";
import { Race } from "../../model/race";
import { Replay } from "../../model/replay";
import type { Session } from "../../model/session";
import { Slices } from "../../model/slices";
import type { Trace } from "../../trace";

/** How many ticks a mistaken search makes between two looks at the time. */
export const BUDGET = 50_000;

function outcomeOn(smallBoard: Setup, mistake: Mistake): Outcome | null {
  const trial = new Trial(smallBoard, mistake);
  while (!trial.run(BUDGET));
  const outcome = trial.outcome();
  trial.free();
  return outcome;
}

/** A slow search does harm by how many times slower it is, and a wrong one more than any. */
function harmOf(outcome: Outcome | null): number {
  if (outcome?.verdict === "slow") return outcome.enqueues / outcome.rightEnqueues;
  return outcome?.verdict === "wrong" ? Infinity : 0;
}

/** A mistaken search beside the right one. */
export class Comparison extends Race {
  readonly slices: Slices;
  outcome: Outcome | null = null;
  trace: Trace;
  readonly #trial: Trial;
  #worseBoard: Setup | null | undefined;

  constructor(
    session: Session,
    readonly mistake: Mistake,
    onChange: () => void,
  ) {
    super(session);
    this.#trial = new Trial(session.problem, mistake);
    this.trace = new Replay(session.problem, this.#trial);
    this.slices = new Slices(
      () => this.#work(),
      () => {
        this.trace = new Replay(session.problem, this.#trial);
        onChange();
      },
    );
  }

  protected get otherLastTick(): number | undefined {
    return this.outcome?.ticks;
  }

  /** A small board on which the mistake does more harm than here, if it gives the right answer here. */
  get worseBoard(): Setup | null {
    const { outcome } = this;
    if (outcome?.verdict !== "harmless" && outcome?.verdict !== "slow") return null;
    if (this.#worseBoard === undefined) {
      const board = counterexample(this.mistake, this.session.problem);
      this.#worseBoard = board && harmOf(outcomeOn(board, this.mistake)) > harmOf(outcome) ? board : null;
    }
    return this.#worseBoard;
  }

  free(): void {
    this.slices.paused = true;
    this.#trial.free();
  }

  #work(): boolean {
    const trial = this.#trial;
    if (!this.hasArrived) this.hasArrived = trial.seek(this.goal, BUDGET);
    else if (!this.outcome) this.outcome = trial.run(BUDGET) ? trial.outcome() : null;
    else return true;
    return false;
  }
}
