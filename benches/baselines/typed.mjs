// The search in typed arrays, twice: as it is usually tuned, and with the engine's own tricks as well.
import { MOVES } from "./moves.mjs";

const DOWN = Int32Array.from(MOVES, (move) => move[0]);
const RIGHT = Int32Array.from(MOVES, (move) => move[1]);

/** @param {Int32Array | Uint8Array} array @param {number} index */
const at = (array, index) => /** @type {number} */ (array[index]);

/** One byte a square for the move that found it; no division and no allocation in the loop. @param {number} side */
export function typedArrays(side) {
  const foundBy = new Uint8Array(side * side);
  const queue = new Int32Array(side * side);
  const target = ((side - 1) << 16) | (side - 1);
  foundBy[0] = 1;
  for (let head = 0, tail = 1; head < tail; head++) {
    const here = at(queue, head);
    if (here === target) return pathBy(foundBy, side, side, 0);
    for (let move = 0; move < 8; move++) {
      const row = (here >> 16) + at(DOWN, move);
      const col = (here & 0xffff) + at(RIGHT, move);
      if (row < 0 || row >= side || col < 0 || col >= side || foundBy[row * side + col] !== 0) continue;
      foundBy[row * side + col] = move + 1;
      queue[tail++] = (row << 16) | col;
    }
  }
  return [];
}

/** A fence in place of bounds checks, and the knight's moves written out. @param {number} side */
export function fencedTypedArrays(side) {
  const stride = side + 2;
  const start = 2 * stride + 2;
  const target = start + (side - 1) * (stride + 1);
  const foundBy = new Uint8Array((side + 4) * stride + 2).fill(9);
  for (let row = 0; row < side; row++) foundBy.fill(0, start + row * stride, start + row * stride + side);
  const queue = new Int32Array(side * side);
  queue[0] = start;
  foundBy[start] = 1;
  // biome-ignore format: one line to each move
  for (let head = 0, tail = 1; head < tail; head++) {
    const here = at(queue, head);
    if (here === target) return pathBy(foundBy, side, stride, start);
    const up = here - stride, farUp = up - stride, down = here + stride, farDown = down + stride;
    if (foundBy[up - 2] === 0) { foundBy[up - 2] = 1; queue[tail++] = up - 2; }
    if (foundBy[farUp - 1] === 0) { foundBy[farUp - 1] = 2; queue[tail++] = farUp - 1; }
    if (foundBy[farUp + 1] === 0) { foundBy[farUp + 1] = 3; queue[tail++] = farUp + 1; }
    if (foundBy[up + 2] === 0) { foundBy[up + 2] = 4; queue[tail++] = up + 2; }
    if (foundBy[farDown + 1] === 0) { foundBy[farDown + 1] = 5; queue[tail++] = farDown + 1; }
    if (foundBy[down + 2] === 0) { foundBy[down + 2] = 6; queue[tail++] = down + 2; }
    if (foundBy[farDown - 1] === 0) { foundBy[farDown - 1] = 7; queue[tail++] = farDown - 1; }
    if (foundBy[down - 2] === 0) { foundBy[down - 2] = 8; queue[tail++] = down - 2; }
  }
  return [];
}

/** @param {Uint8Array} foundBy @param {number} side @param {number} stride @param {number} start */
function pathBy(foundBy, side, stride, start) {
  let row = side - 1;
  let col = side - 1;
  const path = [[row, col]];
  while (row > 0 || col > 0) {
    const move = at(foundBy, start + row * stride + col) - 1;
    row -= at(DOWN, move);
    col -= at(RIGHT, move);
    path.push([row, col]);
  }
  return path.reverse();
}
