import { guarded } from "../engine/traps";
import { isRefusal, type Refusal } from "../engine/wasm";

const SLICE_MS = 8;
const PATIENCE_MS = 200;

/** Runs long work a slice at a time, so that the page keeps answering. */
export class Slices {
  #timer: number | undefined;
  #began = performance.now();
  #paused = false;
  finished = false;
  /** With this, work that runs out of memory ends there and does not throw. */
  onLack: ((refusal: Refusal) => void) | undefined;

  /** `work` does a millisecond or so and says whether all is done. */
  constructor(
    private readonly work: () => boolean,
    private readonly afterSlice: () => void,
  ) {}

  /** Whether the work has gone on long enough to deserve a progress bar. */
  get slow(): boolean {
    return !this.finished && performance.now() - this.#began > PATIENCE_MS;
  }

  /** Does one slice now, and schedules the rest. */
  run(): void {
    if (this.finished) this.#began = performance.now();
    this.finished = false;
    // First, so that the 4 ms that a browser adds to a chain of timers pass during the work.
    this.#schedule();
    const deadline = performance.now() + SLICE_MS;
    try {
      do this.finished = guarded(this.work);
      while (!this.finished && performance.now() < deadline);
    } catch (error) {
      if (!this.onLack || !isRefusal(error) || error.code !== "out-of-memory") {
        this.paused = true;
        throw error;
      }
      this.finished = true;
      this.onLack(error);
    }
    if (this.finished) clearTimeout(this.#timer);
    this.afterSlice();
  }

  set paused(paused: boolean) {
    this.#paused = paused;
    this.#schedule();
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    if (!this.finished && !this.#paused) this.#timer = setTimeout(() => this.run());
  }
}
