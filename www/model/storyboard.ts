// The steps of a search, for all that shows them one after another: a GIF, a handout, a deck of slides.
import { range } from "../engine/squares";
import type { Grain, Position } from "../engine/wasm";
import { type Clock, countOf } from "./clock";

/** The steps are worked out when asked for, since a large search has millions. */
export interface Storyboard {
  /** At least one. */
  readonly length: number;
  at(index: number): Position;
}

function tickAt(clock: Clock, position: Position): number {
  clock.seek(position);
  clock.settle();
  return clock.tick;
}

/** Every stop of a grain between two positions, both of them included. It moves the clock. */
export function storyboard(clock: Clock, grain: Grain, [from, to]: readonly [Position, Position]): Storyboard {
  const first = tickAt(clock, from);
  const last = tickAt(clock, to);
  const stopsUpTo = (tick: number): number => countOf(clock.stopAfter(tick, grain, 0));
  const length = last > first ? stopsUpTo(last - 1) - stopsUpTo(first) + 2 : 1;
  return {
    length,
    at: (index) => (index >= length - 1 ? to : index === 0 ? from : clock.stopAfter(first, grain, index)),
  };
}

/** These steps, and those of the ticks that lie between them, in order. It moves the clock. */
export function interleaved(clock: Clock, steps: Position[], ticks: number[]): Position[] {
  if (ticks.length === 0) return steps;
  const stops = steps.map((position) => tickAt(clock, position));
  const between = ticks.filter((tick) => tick > Math.min(...stops) && tick < Math.max(...stops));
  return [...new Set([...stops, ...between])].sort((a, b) => a - b).map((move) => ({ move }));
}

/** At most `most` steps, evenly spread. The first and the last two are always among them. */
export function sampled({ length, at }: Storyboard, most = Infinity): Position[] {
  const spread = Math.min(length, most) - 1;
  const indexes = range(spread).map((nth) => Math.round((nth * (length - 2)) / Math.max(1, spread - 1)));
  return [...indexes, length - 1].map(at);
}
