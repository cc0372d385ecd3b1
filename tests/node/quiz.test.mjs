// Quizzes and walks: they give no answer away, and can be taken up again.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openBoard, said } from "./support/board.mjs";
import { inner } from "./support/internals.mjs";

const stateOf = (board, square) => inner.markOf(board.mode.snapshots()[0].marks, square).state;

test("the head of the queue is drawn like the other squares that wait", () => {
  for (const link of ["size=8", "board=grid&size=5", "board=snakes&jumps=3-30"]) {
    const board = openBoard(`${link}&quiz=square`);
    const { head, choices } = board.mode.round.question.topic;
    const alike = choices.filter((square) => stateOf(board, square) === stateOf(board, head));
    assert.equal(alike.length, choices.length - 1, link);
  }
});

test("a layer that another kind of quiz has shown a part of is not asked for", () => {
  for (const other of ["square", "move"]) {
    const board = openBoard("size=8&quiz=layer");
    inner.openQuiz(board, board.session, other);
    for (let asked = 0; asked < 4; asked++, board.mode.round.ask()) board.mode.round.answer({ squares: [] });
    const shown = board.session.tick;
    for (const kind of ["distance", "layer"]) inner.openQuiz(board, board.session, kind);
    const { squares } = board.mode.round.question.topic;
    assert.ok(squares.length > 0 && squares.every((square) => board.session.finding(square).tick > shown), other);
  }
});

test("a look at a quiz that shows nothing new skips no question", () => {
  const board = openBoard("size=8&quiz=layer");
  for (const kind of ["move", "distance", "layer"]) inner.openQuiz(board, board.session, kind);
  assert.match(said(board), /exactly 1 move away\?/);
});

test("a corridor has no question about its queue, says so, and keeps its other answers hidden", () => {
  const board = openBoard("board=grid&size=1x6&quiz=layer");
  inner.openQuiz(board, board.session, "square");
  assert.deepEqual([said(board), board.session.tick], ["This quiz has no question for this board.", 0]);
  inner.openQuiz(board, board.session, "layer");
  assert.match(said(board), /exactly 1 move away\?/);
});

test("a walk is taken up again from its progress, ladders included", () => {
  const link = "board=snakes&jumps=3-30&quiz=walk";
  const board = openBoard(link);
  for (const square of [3, 34]) board.mode.click(square);
  const again = openBoard(link);
  again.mode.resume(JSON.parse(JSON.stringify(board.mode.progress)), inner.START);
  assert.equal(said(again), "2 rolls so far. The token is on 34.");
});

test("a double click sets one marker, and both can still be put on one square", () => {
  const board = openBoard("size=8&target=7,0");
  board.mode.click([3, 3]);
  board.mode.click([3, 3]);
  assert.deepEqual([board.problem.start, board.problem.target].join(" "), "3,3 7,0");
  board.editor.choose("target");
  board.mode.click([3, 3]);
  assert.deepEqual(board.problem.target, [3, 3]);
});

test("an error gives its examples in words", () => {
  for (const [language, examples] of Object.entries({ en: /7,0 or none\.$/, ko: /7,0 또는 none$/ })) {
    const board = openBoard("size=8", language);
    board.editor.change(() => ({ ...board.problem, target: "x" }));
    assert.match(board.words.refusal(board.refusal), examples);
  }
});
