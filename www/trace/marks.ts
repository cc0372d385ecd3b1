import type { Square } from "../engine/wasm";

// In the order of `State` in the engine's `trace` module.
const STATES = ["unseen", "wall", "done", "frontier", "next"] as const;
const NUMBERS_PER_MARK = 6;

type State = (typeof STATES)[number];

/** What a search has done to one square. */
export interface Mark {
  state: State;
  distance: number;
  /** The index of the square from which it was reached, or -1. */
  parent: number;
  onShortestPath: boolean;
  /** How often it was enqueued. */
  times: number;
  /** The place among the starts of the one that reached it, once the trace has found its territories. */
  start: number;
}

export function readMarks(numbers: Int32Array): Mark[] {
  const marks: Mark[] = [];
  for (let at = 0; at < numbers.length; at += NUMBERS_PER_MARK) {
    marks.push({
      state: STATES[numbers[at] ?? 0] ?? "unseen",
      distance: numbers[at + 1] ?? -1,
      parent: numbers[at + 2] ?? -1,
      onShortestPath: numbers[at + 3] === 1,
      times: numbers[at + 4] ?? 0,
      start: numbers[at + 5] ?? 0,
    });
  }
  return marks;
}

/** The mark of one square, from something that gives the marks of an area. */
export function markOf(marks: (area: Uint32Array) => Int32Array, square: Square): Mark | undefined {
  return readMarks(marks(Uint32Array.from([...(typeof square === "number" ? [0, square] : square), 1, 1])))[0];
}

/** The same board with every square in the queue drawn alike, whichever layer it is of. */
export function withQueueAlike(marks: (area: Uint32Array) => Int32Array): typeof marks {
  const next = STATES.indexOf("next");
  const frontier = STATES.indexOf("frontier");
  return (area) =>
    marks(area).map((number, at) => (at % NUMBERS_PER_MARK === 0 && number === next ? frontier : number));
}

/** The same board with only its walls, as if no search had begun. */
export function unsearched(marks: (area: Uint32Array) => Int32Array): typeof marks {
  const wall = STATES.indexOf("wall");
  return (area) => marks(area).map((number, at) => (at % NUMBERS_PER_MARK === 0 && number === wall ? wall : 0));
}
