const SLICE_MS = 8;
const PATIENCE_MS = 200;

/** Runs long work a slice at a time, so that the page keeps answering. */
export class Slices {
  #timer: number | undefined;
  #began = performance.now();
  #paused = false;
  finished = false;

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
    clearTimeout(this.#timer);
    if (this.finished) this.#began = performance.now();
    const deadline = performance.now() + SLICE_MS;
    do this.finished = this.work();
    while (!this.finished && performance.now() < deadline);
    this.#schedule();
    this.afterSlice();
  }

  set paused(paused: boolean) {
    this.#paused = paused;
    clearTimeout(this.#timer);
    this.#schedule();
  }

  #schedule(): void {
    if (!this.finished && !this.#paused) this.#timer = setTimeout(() => this.run());
  }
}
