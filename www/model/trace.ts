import { range } from "../engine/squares";
import type { Moment, PackedRoute, QueueEntry, SearchEvent, Setup, Square } from "../engine/wasm";

/** A square on a path, with the roll and the jump that led to it. */
export interface Stop {
  square: Square;
  roll: number | null;
  via: Square | null;
}

/** Any search, standing at one tick. The scene and the queue panel show a search through this alone. */
export interface Trace {
  readonly problem: Setup;
  readonly moment: Moment;
  /** The way to the target, on the tick that finds it. */
  readonly path: Stop[];
  /** The entries of the queue from one place up to another, the head being at 0. */
  queue(from: number, to: number): QueueEntry[];
  /** How many entries are at the head's distance, provided that all the others share one distance too. */
  queueSplit(): number | undefined;
  placeInQueue(square: Square): number | undefined;
  /** The moves that the square in hand has tried so far, where the trace keeps them. */
  tries(): SearchEvent[];
  /** The moves that found the present layer by a jump, where the trace keeps them. */
  layerJumps(): SearchEvent[];
  /** Works out which start reached each square, for `marks` and `paint`, and says whether it could. */
  findTerritories?(): boolean;
  marks(area: Uint32Array): Int32Array;
  paint(context: CanvasRenderingContext2D, area: Uint32Array, colours: Uint32Array): void;
}

export function stopOf({ length, squares, rolls, vias }: PackedRoute, nth: number): Stop {
  const at = (index: number): number => squares[index] ?? 0;
  const square: Square = squares.length > length ? [at(2 * nth), at(2 * nth + 1)] : at(nth);
  const via = vias[nth];
  // A jump onto its own square leads nowhere, so it is not shown.
  return { square, roll: rolls[nth] || null, via: via && via !== square ? via : null };
}

export function stopsOf(route: PackedRoute): Stop[] {
  return range(route.length).map((nth) => stopOf(route, nth));
}
