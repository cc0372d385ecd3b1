import type { PositionText } from "../engine/types";
import type { Grain, Position } from "../engine/wasm";

/** Time in a search: all that the buttons, the keys, playing and a storyboard need in order to move it. */
export interface Clock {
  readonly tick: number;
  readonly position: Position;
  readonly atEnd: boolean;
  /** Where that is not the last tick of the right search. */
  readonly lastTick?: number;
  /** Whether it is still working its way to the last position asked for. */
  readonly travelling: boolean;
  seek(position: Position): void;
  /** Blocks until the last position asked for is reached. */
  settle(): void;
  /** The tick of a position, if it is known already. */
  tickOf(position: Position): number | undefined;
  /** Only where its layers and squares are not the right search's: the tick of a position, infinite past the last. */
  ownTick?(position: Position): number;
  /** The position some steps after a tick. With no steps, it is the latest stop at or before that tick. */
  stopAfter(tick: number, grain: Grain, steps: number): Position;
}

export function step(clock: Clock, grain: Grain, steps = 1): void {
  clock.seek(clock.stopAfter(clock.tick, grain, steps));
}

export function stepBack(clock: Clock, grain: Grain): void {
  clock.seek(clock.stopAfter(Math.max(0, clock.tick - 1), grain, 0));
}

/** The number in a position. The end has none, and comes after all. */
export function countOf(position: Position): number {
  if (position === "end") return Infinity;
  return "layer" in position ? position.layer : "square" in position ? position.square : position.move;
}

/** The grain that a position counts in. The end is a stop of every grain, so it has the coarsest. */
export function grainOf(position: Position): Grain {
  return position === "end" || "layer" in position ? "layer" : "square" in position ? "square" : "move";
}

export function positionText(position: Position): PositionText {
  return position === "end" ? position : `${grainOf(position)}:${countOf(position)}`;
}
