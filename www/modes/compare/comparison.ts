import {
  counterexample,
  type Grain,
  type Mistake,
  type Outcome,
  type Position,
  type Setup,
  Trial,
} from "../../engine/wasm";
import { type Clock, countOf, grainOf } from "../../model/clock";
import { Replay } from "../../model/replay";
import type { Session } from "../../model/session";
import { Slices } from "../../model/slices";
import type { Trace } from "../../model/trace";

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

/** A mistaken search beside the right one. Both stand at one tick, and the shorter waits at its end. */
export class Comparison implements Clock {
  readonly slices: Slices;
  outcome: Outcome | null = null;
  trace: Trace;
  readonly #trial: Trial;
  /** Infinite for the end, which may not be known yet. */
  #goal = 0;
  #hasArrived = false;
  #worseBoard: Setup | null | undefined;

  constructor(
    private readonly session: Session,
    readonly mistake: Mistake,
    onChange: () => void,
  ) {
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

  get lastTick(): number {
    return Math.max(this.outcome?.ticks ?? 0, this.session.extent.lastTick);
  }

  get tick(): number {
    return Math.min(this.#goal, this.lastTick);
  }

  get atEnd(): boolean {
    return this.#goal === Infinity || (this.outcome !== null && this.#goal >= this.lastTick);
  }

  get position(): Position {
    if (this.atEnd) return "end";
    return this.session.atEnd ? { move: this.#goal } : this.session.position;
  }

  get travelling(): boolean {
    return !this.#hasArrived;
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

  seek(position: Position): void {
    const { session } = this;
    session.seek(position);
    session.settle();
    // Counts of squares and ticks keep their meaning past the right search's end. Layers do not.
    const stride = { move: 1, square: session.extent.ticksPerSquare, layer: 0 }[grainOf(position)];
    const goal = stride ? countOf(position) * stride : session.atEnd ? Infinity : session.tick;
    this.#goal = goal < 2 ** 32 ? goal : Infinity;
    this.#hasArrived = false;
    this.slices.run();
  }

  settle(): void {
    while (!this.slices.finished) this.slices.run();
  }

  tickOf(position: Position): number | undefined {
    return this.session.tickOf(position);
  }

  stopAfter(tick: number, grain: Grain, steps: number): Position {
    return this.session.stopAfter(tick, grain, steps);
  }

  free(): void {
    this.slices.paused = true;
    this.#trial.free();
  }

  #work(): boolean {
    const trial = this.#trial;
    if (!this.#hasArrived) this.#hasArrived = trial.seek(this.#goal, BUDGET);
    else if (!this.outcome) this.outcome = trial.run(BUDGET) ? trial.outcome() : null;
    else return true;
    return false;
  }
}
