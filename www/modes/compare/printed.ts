// The engine and links count moves. Some judges count a path's squares, which are one more. For both, -1 is no way.
import type { Store } from "../../model/store";

/** What a program for this board's judge prints for so many moves. */
export function printedFor(store: Store, moves: number): number {
  return store.countsSquares() && moves >= 0 ? moves + 1 : moves;
}

/** The reverse. A program that counts no square has found no way. */
export function movesFor(store: Store, printed: number): number {
  return store.countsSquares() && printed >= 0 ? printed - 1 : printed;
}
