// The three modes, without a browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openBoard, said, settle } from "./support/board.mjs";
import { inner } from "./support/internals.mjs";

const SNAKE_HELPS = "board=snakes&jumps=2-60,30-98,65-25";
const squaresOf = (entries) => entries.map(({ square }) => `${square}`).join(" ");

test("exploring steps by each grain, forwards and back", () => {
  const board = openBoard("size=8");
  const moved = (move, grain) => {
    board.move((clock) => move(clock, grain));
    return board.position;
  };
  assert.deepEqual(moved(inner.step, "layer"), { layer: 1 });
  assert.equal(squaresOf(board.session.queue(0, 9)), "2,1 1,2");
  assert.deepEqual(moved(inner.step, "square"), { square: 2 });
  assert.deepEqual(moved(inner.stepBack, "move"), { move: 17 });
  assert.deepEqual(moved(inner.stepBack, "layer"), { layer: 1 });
  assert.match(said(board), /^2 squares are exactly 1 move away/);
});

test("a quiz takes the clicks, grades them once, and keeps its score through sleep", () => {
  const board = openBoard("size=8&quiz");
  assert.deepEqual([board.isEditable, board.mode.isSteppable], [false, false]);
  for (const square of [
    [2, 1],
    [5, 5],
    [1, 2],
    [5, 5],
  ])
    board.mode.click(square);
  const { round } = board.mode;
  round.answer({ squares: round.picks });
  round.answer({ squares: [] });
  assert.deepEqual(board.news.at(-1), { answer: { correct: true, quiz: "layer", right: 1, asked: 1 } });
  assert.deepEqual(board.problem.start, [0, 0]);
  board.sleep();
  board.wake();
  assert.deepEqual(board.mode.round.score, { right: 1, asked: 1 });
  assert.match(said(board), /exactly 2 moves away\?/);
});

test("a quiz that is opened on the target's layer begins again from the start", () => {
  const board = openBoard("size=8&target=7,0&at=layer:5");
  inner.openQuiz(board, board.session, "layer");
  assert.match(said(board), /exactly 1 move away\?/);
});

test("a comparison's clock runs on past the end of the right search", () => {
  const board = openBoard("size=8&mistake=late-mark&at=move:1000");
  const [right, mistaken] = [board.session, board.mode.comparison.trace];
  assert.deepEqual([right.moment.done, mistaken.moment.done, mistaken.moment.tick], [true, false, 1000]);
  assert.deepEqual(board.position, { move: 1000 });
  assert.equal(mistaken.queue(0, 1e6).length, mistaken.moment.waiting);
  assert.equal(board.mode.snapshots().length, 2);
});

test("a mistaken path shows the rolls that were made", () => {
  const board = openBoard("board=snakes&size=20&target=3&jumps=5-3,3-9&mistake=late-mark&at=end");
  for (const { path } of board.mode.snapshots()) assert.deepEqual(path.at(-1), { square: 3, roll: 4, via: 5 });
});

test("a printed number opens a mistake that prints it, and none if none does", () => {
  assert.equal(openBoard(`${SNAKE_HELPS}&printed=6`).mode.comparison.outcome.answer, 6);
  const board = openBoard(`${SNAKE_HELPS}&mistake=late-mark`);
  board.configure({ printed: 999 });
  assert.deepEqual([settle(board).mode.comparison, board.mode.snapshots().length], [null, 1]);
});

test("a quiz and a comparison exclude each other", () => {
  const board = openBoard("quiz&mistake=stack");
  assert.deepEqual(inner.modeKeysOf(board.view), {
    quiz: null,
    mistake: "stack",
    printed: null,
    versus: null,
    regions: false,
  });
  board.configure({ quiz: "move" });
  assert.deepEqual(inner.modeKeysOf(board.view), {
    quiz: "move",
    mistake: null,
    printed: null,
    versus: null,
    regions: false,
  });
});

test("a storyboard has exactly the steps that stepping makes", () => {
  for (const link of ["size=5", "size=4&target=none", SNAKE_HELPS, "size=1", "size=4&mistake=late-mark"]) {
    for (const grain of ["layer", "square", "move"]) {
      const { clock } = openBoard(link);
      const stepped = [0];
      while (!clock.atEnd) {
        inner.step(clock, grain);
        stepped.push(clock.tick);
      }
      const { length, at } = inner.storyboard(clock, grain, [inner.START, "end"]);
      const ticks = Array.from({ length }, (_, index) => {
        clock.seek(at(index));
        return clock.tick;
      });
      assert.deepEqual(ticks, stepped, `${link} by ${grain}`);
    }
  }
});

test("a score counts each question once, and each kind of quiz has its own", () => {
  const board = openBoard("size=8&target=7,0&quiz=distance");
  board.mode.round.answer({ distance: 3 });
  for (const kind of ["distance", "move", "distance"]) {
    inner.openQuiz(board, board.session, kind);
    if (kind === "move") assert.deepEqual(board.mode.round.score, { right: 0, asked: 0 });
    else board.mode.round.answer({ distance: 5 });
  }
  assert.deepEqual(board.mode.round.score, { right: 0, asked: 1 });

  inner.openQuiz(board, board.session, "move");
  for (const enqueued of [true, false]) {
    board.seek(inner.START);
    board.mode.round.answer({ enqueued });
  }
  assert.deepEqual(board.mode.round.score, { right: 0, asked: 1 });
});
