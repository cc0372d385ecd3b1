import type { Moment, QueueEntry, SearchEvent, Setup, Square, Trial } from "../engine/wasm";
import type { Trace } from "../trace";
import { type Route, unpacked } from "../trace/route";

/** A search in the engine that has a present tick of its own. */
export type Replayed = Pick<Trial, "moment" | "queue" | "placeInQueue" | "route" | "marks" | "paint"> &
  Partial<Pick<Trial, "queueSplit">>;

/** The trace of such a search where it now stands. Make a new one each time that it has moved. */
export class Replay implements Trace {
  readonly moment: Moment;
  #path: Route | undefined;

  constructor(
    readonly problem: Setup,
    private readonly search: Replayed,
  ) {
    this.moment = search.moment();
  }

  get path(): Route {
    this.#path ??= unpacked(this.search.route());
    return this.#path;
  }

  queue(from: number, to: number): QueueEntry[] {
    return this.search.queue(from, to);
  }

  queueSplit(): number | undefined {
    return this.search.queueSplit?.();
  }

  placeInQueue(square: Square): number | undefined {
    return this.search.placeInQueue(square);
  }

  tries(): SearchEvent[] {
    return [];
  }

  layerJumps(): SearchEvent[] {
    return [];
  }

  marks(area: Uint32Array): Int32Array {
    return this.search.marks(area);
  }

  paint(context: CanvasRenderingContext2D, area: Uint32Array, colours: Uint32Array): void {
    this.search.paint(context, area, colours);
  }
}
