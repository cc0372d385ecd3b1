import type { Grain, Position } from "../engine/wasm";
import { type Clock, countOf, grainOf } from "./clock";
import type { Session } from "./session";
import type { Slices } from "./slices";

/** The clock of another search beside the right one. Both stand at one tick, and the shorter waits at its end. */
export abstract class Race implements Clock {
  /** Brings the other search to `goal`, and finds out how long it is. */
  abstract readonly slices: Slices;
  /** The last tick of the other search, once it is known. */
  protected abstract readonly otherLastTick: number | undefined;
  /** Infinite for the end, which may not be known yet. */
  protected goal = 0;
  protected hasArrived = false;

  constructor(protected readonly session: Session) {}

  get lastTick(): number {
    return Math.max(this.otherLastTick ?? 0, this.session.extent.lastTick);
  }

  get tick(): number {
    return Math.min(this.goal, this.lastTick);
  }

  get atEnd(): boolean {
    return this.goal === Infinity || (this.otherLastTick !== undefined && this.goal >= this.lastTick);
  }

  get position(): Position {
    if (this.atEnd) return "end";
    return this.session.atEnd ? { move: this.goal } : this.session.position;
  }

  get travelling(): boolean {
    return !this.hasArrived;
  }

  seek(position: Position): void {
    const { session } = this;
    session.seek(position);
    session.settle();
    // Counts of squares and ticks keep their meaning past the right search's end. Layers do not.
    const grain = grainOf(position);
    let goal = session.atEnd ? Infinity : session.tick;
    if (grain === "move") goal = countOf(position);
    if (grain === "square") goal = session.turnTick(countOf(position));
    this.goal = goal < 2 ** 32 ? goal : Infinity;
    this.hasArrived = false;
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
}
