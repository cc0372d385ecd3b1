import { guarded, restartCount, restarted } from "./traps";
import type { Frame, Grain, PositionText, ProblemInput, Solution } from "./types";
import { codedError, type Position, Run, readPosition, start } from "./wasm";

/** A breadth-first search that stands at one tick and can move either way. Its calls block until they can answer. */
export class Search {
  #run: Run | null;
  #tick = 0;
  readonly #restartsBefore = restartCount();

  /** Begins at tick 0. A bad problem throws an `Error` with a `code`. */
  constructor(problem: ProblemInput = {}) {
    start();
    this.#run = guarded(() => new Run(problem));
  }

  #use<T>(action: (run: Run) => T): T {
    const run = this.#run;
    if (!run) throw codedError("search-freed", "This search was freed. Make a new one.");
    if (this.#restartsBefore !== restartCount()) throw restarted();
    return guarded(() => action(run));
  }

  /** The frame at the present tick. */
  get frame(): Frame {
    return this.#use((run) => run.frame(this.#tick));
  }

  /** Goes to the next stop of this grain, or to the end. */
  step(grain: Grain = "layer"): Frame {
    return this.#goTo((run) => run.stopAfter(this.#tick, grain, 1));
  }

  /** Goes to the latest stop of this grain before the present tick. */
  back(grain: Grain = "layer"): Frame {
    return this.#goTo((run) => run.stopBefore(this.#tick, grain));
  }

  /** Goes to a position. One beyond the end means the end. */
  seek(position: PositionText): Frame {
    return this.#goTo(() => readPosition(position));
  }

  /** The frames `layer:0`, `layer:1` and so on, made as they are asked for. The present tick stays. */
  *layers(): IterableIterator<Frame> {
    for (let layer = 0; ; layer++) {
      const frame = this.#use((run) => run.layerFrame(layer));
      if (!frame) return;
      yield frame;
    }
  }

  /** The distance and one shortest path; `null` and `[]` when there is no way or no target. */
  result(): Solution {
    return this.#use((run) => run.result());
  }

  /** How many shortest sequences of moves lead to the target. */
  countPaths(): bigint {
    return this.#use((run) => run.count(2 ** 32 - 1)) ?? 0n;
  }

  #goTo(positionIn: (run: Run) => Position): Frame {
    this.#tick = this.#use((run) => run.reach(positionIn(run)));
    return this.frame;
  }

  /** Gives back the search's memory, about 8 bytes a square. */
  free(): void {
    if (this.#restartsBefore === restartCount()) this.#run?.free();
    this.#run = null;
  }
}
