import { guarded } from "./traps";
import type { Frame, Grain, PositionText, ProblemInput, Solution } from "./types";
import { codedError, type Position, Run, readPosition, start } from "./wasm";

/** A breadth-first search that stands at one tick and can move either way. Its calls block until they can answer. */
export class Search {
  #run: Run | null;
  #tick = 0;

  /** Begins at tick 0. A bad problem throws an `Error` with a `code`. */
  constructor(problem: ProblemInput = {}) {
    start();
    this.#run = guarded(() => new Run(problem));
  }

  get #live(): Run {
    if (!this.#run) throw codedError("search-freed", "This search was freed. Make a new one.");
    return this.#run;
  }

  /** The frame at the present tick. */
  get frame(): Frame {
    return this.#live.frame(this.#tick);
  }

  /** Goes to the next stop of this grain, or to the end. */
  step(grain: Grain = "layer"): Frame {
    return this.#goTo(this.#live.stopAfter(this.#tick, grain, 1));
  }

  /** Goes to the latest stop of this grain before the present tick. */
  back(grain: Grain = "layer"): Frame {
    return this.#goTo(this.#live.stopBefore(this.#tick, grain));
  }

  /** Goes to a position. One beyond the end means the end. */
  seek(position: PositionText): Frame {
    this.#tick = this.#live.reach(readPosition(position));
    return this.frame;
  }

  /** The frames `layer:0`, `layer:1` and so on, made as they are asked for. The present tick stays. */
  *layers(): IterableIterator<Frame> {
    for (let layer = 0; ; layer++) {
      const frame = this.#live.layerFrame(layer);
      if (!frame) return;
      yield frame;
    }
  }

  /** The distance and one shortest path; `null` and `[]` when there is no way or no target. */
  result(): Solution {
    return this.#live.result();
  }

  /** How many shortest sequences of moves lead to the target. */
  countPaths(): bigint {
    return this.#live.count(2 ** 32 - 1) ?? 0n;
  }

  #goTo(position: Position): Frame {
    this.#tick = this.#live.reach(position);
    return this.frame;
  }

  /** Gives back the search's memory, about 8 bytes a square. */
  free(): void {
    this.#run?.free();
    this.#run = null;
  }
}
