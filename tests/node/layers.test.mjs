// The layers of a board, against a literal queue.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openBoard } from "./support/board.mjs";
import { inner } from "./support/internals.mjs";

const LEAPS = [-1, -2, -2, -1, -2, 1, -1, 2, 2, 1, 1, 2, 2, -1, 1, -2];
const knightMoves =
  (side) =>
  ([row, col]) =>
    inner
      .range(8)
      .map((nth) => [row + LEAPS[2 * nth], col + LEAPS[2 * nth + 1]])
      .filter((square) => square.every((part) => part >= 0 && part < side));
const rolls = (size, jumps) => (square) =>
  inner.range(6, square + 1).flatMap((landed) => (landed > size ? [] : (jumps[landed] ?? landed)));

const BOARDS = [
  ["size=8&target=2,1", [[0, 0]], knightMoves(8)],
  ["size=3&target=1,1", [[0, 0]], knightMoves(3)],
  ["size=6&starts=0,0;3,4", JSON.parse("[[0,0],[3,4]]"), knightMoves(6)],
  ["board=snakes&size=60&jumps=3-40,44-5,50-58", [1], rolls(60, { 3: 40, 44: 5, 50: 58 })],
];

function literalRows(starts, movesFrom) {
  const [rows, seen] = [[starts], new Set(starts.map(String))];
  for (const row of rows) {
    const next = row.flatMap(movesFrom).filter((square) => !seen.has(`${square}`) && seen.add(`${square}`));
    if (next.length > 0) rows.push(next);
  }
  return rows;
}

for (const [link, starts, movesFrom] of BOARDS) {
  test(`${link}: the rows are the layers in queue order, and the edges are the moves`, () => {
    const board = openBoard(`${link}&layout=graph`);
    const [layout, rows] = [inner.layoutOf(board, 800, 600), literalRows(starts, movesFrom)];
    assert.deepEqual(layout.layers.rows, rows);
    let above = -Infinity;
    for (const row of rows) {
      const centres = row.map((square) => layout.centre(square));
      assert.ok(centres.every(([x, y], nth) => y === centres[0][1] && x > (centres[nth - 1]?.[0] ?? 0) && x < 800));
      assert.ok(centres[0][1] > above && centres[0][1] < 600);
      above = centres[0][1];
      for (const [nth, square] of row.entries()) {
        assert.deepEqual(layout.squareUnder(centres[nth]), square);
        assert.deepEqual(board.session.neighbours(square), movesFrom(square));
      }
    }
  });
}

test("a square that cannot be reached has no node", () => {
  assert.equal(inner.layoutOf(openBoard("size=3&layout=graph"), 800, 600).has([1, 1]), false);
});

test("a quiz and a board of over 10,000 squares stay boards", () => {
  const isGraph = (link) => "layers" in inner.layoutOf(openBoard(`${link}&layout=graph`), 800, 600);
  assert.deepEqual(["size=100", "size=101", "size=5&quiz"].map(isGraph), [true, false, false]);
});
