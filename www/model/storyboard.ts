// The steps of a search, for all that shows them one after another: a GIF, a handout, slides and reveal.js.
import { range } from "../engine/squares";
import type { Grain, Position } from "../engine/wasm";
import { type Clock, countOf } from "./clock";
import { notedTicks } from "./notes";
import type { AwakeStore } from "./store";

/** The steps are worked out when asked for, since a large search has millions. */
export interface Storyboard {
  /** At least one. */
  readonly length: number;
  at(index: number): Position;
}

export function tickAt(clock: Clock, position: Position): number {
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

/** At most `most` steps, evenly spread. The first and the last two are always among them. */
function sampled({ length, at }: Storyboard, most: number): Position[] {
  const spread = Math.min(length, most) - 1;
  const indexes = range(spread).map((nth) => Math.round((nth * (length - 2)) / Math.max(1, spread - 1)));
  return [...indexes, length - 1].map(at);
}

/** The steps that nothing may skip: those with notes, and the one at which a student's program breaks a rule. */
export function remarkableTicks(store: AwakeStore): number[] {
  const { blamedTick } = store.mode;
  const ticks = new Set([...notedTicks(store), ...(blamedTick === undefined ? [] : [blamedTick])]);
  return [...ticks].sort((a, b) => a - b);
}

export interface Steps {
  positions: Position[];
  /** How many there would be with no limit. */
  total: number;
}

/** The stops of the board's grain in a range, or an even sample of `most`, and every remarkable step. It moves the clock. */
export function stepsOf(store: AwakeStore, span: readonly [Position, Position], most = Infinity): Steps {
  const { clock } = store.mode;
  const { grain } = store.view;
  const stops = storyboard(clock, grain, span);
  const sample = sampled(stops, most);
  const first = tickAt(clock, span[0]);
  const last = tickAt(clock, span[1]);
  const remarkable = remarkableTicks(store).filter((tick) => tick > first && tick < last);
  if (remarkable.length === 0) return { positions: sample, total: stops.length };
  const betweenStops = remarkable.filter((tick) => tickAt(clock, clock.stopAfter(tick, grain, 0)) !== tick);
  const ticks = new Set([...sample.map((position) => tickAt(clock, position)), ...remarkable]);
  const positions = [...ticks].sort((a, b) => a - b).map((move) => ({ move }));
  return { positions, total: stops.length + betweenStops.length };
}
