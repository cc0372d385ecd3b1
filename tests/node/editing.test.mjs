// The editor and its history, without a browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openBoard } from "./support/board.mjs";
import { inner } from "./support/internals.mjs";

test("two clicks set the start and then the target, and a refused one changes nothing", () => {
  const board = openBoard("walls=3,3");
  for (const square of [
    [1, 1],
    [3, 3],
  ])
    board.mode.click(square);
  assert.deepEqual([board.refusal.code, board.editor.tool.name], ["on-wall", "target"]);
  board.mode.click([4, 4]);
  assert.deepEqual([board.problem.start, board.problem.target, board.refusal], [[1, 1], [4, 4], null]);
});

test("a whole stroke is one step of undo, and stops when another board comes", () => {
  const board = openBoard();
  board.editor.choose("wall");
  const stroke = board.editor.grab([3, 1], null);
  stroke([[3, 2]]);
  stroke([[3, 3]]);
  assert.equal(board.problem.walls, "3,1;3,2;3,3");
  board.travel(-1);
  stroke([[3, 4]]);
  assert.equal(board.problem.walls, "");
  board.travel(1);
  assert.equal(board.problem.walls, "3,1;3,2;3,3");
});

test("a jump takes two clicks, and either end deletes it", () => {
  const board = openBoard("board=snakes");
  board.editor.choose("jump");
  for (const square of [5, 44]) board.mode.click(square);
  assert.deepEqual(board.problem.jumps, [[5, 44]]);
  board.editor.erase(44);
  assert.deepEqual(board.problem.jumps, []);
});

test("undo brings back the board, its step and its mode, and leaves the theme", () => {
  const board = openBoard("size=8&at=layer:2&mistake=stack");
  const before = inner.fragmentOf(board.document);
  board.load({ problem: { ...board.problem, start: [1, 1] }, view: { ...board.view, ...inner.EXPLORING, at: "end" } });
  board.configure({ theme: "dark" });
  board.travel(-1);
  assert.equal(inner.fragmentOf(board.document), before.replace("&mistake", "&theme=dark&mistake"));
});

test("an edit after an undo drops the redo, and the oldest of many edits are forgotten", () => {
  const board = openBoard("board=snakes&size=400");
  for (let start = 2; start <= 300; start++) board.editor.click(start, "start");
  board.travel(-1);
  board.editor.click(7, "start");
  assert.equal(board.history.peek(1), undefined);
  while (board.history.peek(-1)) board.travel(-1);
  assert.equal(board.problem.start, 101);
});

test("the last board of each kind is kept, with its step", () => {
  const board = openBoard("size=8&at=layer:3");
  board.open({ board: "snakes" }, inner.START);
  assert.deepEqual(board.history.latest.get("knight").view.at, { layer: 3 });
});

test("a read-only board takes no edit", () => {
  const board = openBoard("readonly");
  board.mode.click([3, 3]);
  assert.deepEqual([board.problem.start, board.editor.grab([0, 0], "start")], [[0, 0], null]);
});

test("a click on a comparison edits nothing until a tool is chosen, and undo brings the diagnosis back", () => {
  const board = openBoard("board=snakes&jumps=2-60,30-98,65-25&printed=6");
  board.mode.click(40);
  assert.deepEqual([board.problem.start, board.view.printed], [1, 6]);
  board.editor.choose("start");
  board.mode.click(40);
  assert.deepEqual([board.problem.start, board.view.printed], [40, null]);
  board.travel(-1);
  assert.deepEqual([board.problem.start, board.view.printed], [1, 6]);
});

test("a half-made jump does not survive another change", () => {
  const board = openBoard("board=snakes");
  board.editor.choose("jump");
  board.mode.click(90);
  board.editor.change(() => ({ board: "snakes", size: 25 }));
  assert.equal(board.editor.anchor, null);
});
