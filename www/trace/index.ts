import type { Moment, QueueEntry, SearchEvent, Setup, Square } from "../engine/wasm";
import type { Route } from "./route";

/** Any search, standing at one tick. The scene and the queue panel show a search through this alone. */
export interface Trace {
  readonly problem: Setup;
  readonly moment: Moment;
  /** The way to the target, on the tick that finds it. */
  readonly path: Route;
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
