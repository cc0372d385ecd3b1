// The search as a textbook has it, with an object per square, but without its usual traps: `shift()` and text keys.
import { MOVES } from "./moves.mjs";

/** @typedef {{ row: number, col: number, parent: Visit | null }} Visit */

/** The knight's path from corner to corner. @param {number} side */
export function textbook(side) {
  const seen = Array.from({ length: side }, () => new Array(side).fill(false));
  /** @type {Visit[]} */
  const queue = [{ row: 0, col: 0, parent: null }];
  /** @type {boolean[]} */ (seen[0])[0] = true;
  for (const here of queue) {
    if (here.row === side - 1 && here.col === side - 1) return pathTo(here);
    for (const move of MOVES) {
      const row = here.row + move[0];
      const col = here.col + move[1];
      if (row < 0 || row >= side || col < 0 || col >= side) continue;
      const seenInRow = /** @type {boolean[]} */ (seen[row]);
      if (seenInRow[col]) continue;
      seenInRow[col] = true;
      queue.push({ row, col, parent: here });
    }
  }
  return [];
}

/** @param {Visit | null} visit */
function pathTo(visit) {
  const path = [];
  for (; visit; visit = visit.parent) path.push([visit.row, visit.col]);
  return path.reverse();
}
