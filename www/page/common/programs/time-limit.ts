// A time limit that holds on a slow or busy machine too. It loads in a worker as well as in the page.

/** So many rounds of the known work take this long on the machine for which the tasks' limits were set. */
const KNOWN_ROUNDS = 8_000_000;
const KNOWN_MS = 20;
const MS_BETWEEN_MEASUREMENTS = 500;
/** Even the busiest machine must come to an end. */
const MOST_SLOWDOWN = 30;
/** A longer gap than this is taken for a computer that slept. */
const LONGEST_GAP_MS = 5000;

let scrambled = 1;

/** How many times longer work takes at this moment than it should. */
function measureSlowdown(): number {
  const began = performance.now();
  let bits = scrambled;
  for (let round = 0; round < KNOWN_ROUNDS; round++) {
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
  }
  // Kept, so that the compiler cannot drop the loop.
  scrambled = bits;
  return Math.min(Math.max((performance.now() - began) / KNOWN_MS, 1), MOST_SLOWDOWN);
}

/** Counts from its making. Where the known work takes four times as long, a second counts as a quarter. */
export class TimeLimit {
  #leftMs: number;
  #measuredAt = performance.now();

  constructor(ms: number) {
    this.#leftMs = ms;
  }

  /** Call it often. Most calls only read the clock. */
  isOver(): boolean {
    const gap = performance.now() - this.#measuredAt;
    if (this.#leftMs > 0 && gap >= MS_BETWEEN_MEASUREMENTS) {
      this.#leftMs -= Math.min(gap, LONGEST_GAP_MS) / measureSlowdown();
      this.#measuredAt = performance.now();
    }
    return this.#leftMs <= 0;
  }
}
