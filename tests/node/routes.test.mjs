// Long paths: traced in pieces, and drawn only where they are in view.
import assert from "node:assert/strict";
import { test } from "node:test";
import { serpentine } from "../../benches/page/boards.mjs";
import { openBoard } from "./support/board.mjs";
import { inner, wasm } from "./support/internals.mjs";

const squaresOf = (route) => inner.stopsOf(route).map(({ square }) => square);

test("a path that is traced in pieces is the engine's whole path, also where it ends with a piece", () => {
  const whole = openBoard(`${serpentine(301)}&at=end`).session;
  const { path } = whole.result();
  assert.equal(path.length, 151 * 301 + 150);
  assert.deepEqual(squaresOf(whole.path), path);
  assert.deepEqual([whole.path.at(-1).square, whole.path.at(path.length)], [[300, 300], undefined]);
  for (const moves of [19_999, 20_000, 20_001])
    assert.deepEqual(squaresOf(whole.route(path[moves])), path.slice(0, moves + 1));
});

test("the stretches of a long path hold every move in view, are straight, and are few", () => {
  const { session, problem } = openBoard(`${serpentine(301)}&at=end`);
  const squares = squaresOf(session.path);
  for (const zoom of [1, 3, 12]) {
    const layout = new inner.Layout(inner.kindOf(problem).geometry, 600, 600, { zoom, x: 290, y: 120 });
    const stretches = inner.stretchesInView(layout, session.path, squares.length - 1);
    const drawn = new Set(stretches.flatMap(({ from, to }) => inner.range(to - from + 1, from)));
    assert.ok(squares.every((square, nth) => drawn.has(nth) || !layout.shows(layout.centre(square))));
    assert.ok(stretches.every(({ from, to }) => [0, 1].some((axis) => squares[from][axis] === squares[to][axis])));
    assert.ok(stretches.length < 2000, `${stretches.length} stretches at zoom ${zoom}`);
  }
});

test("walls keep their squares through the compact spelling, on their own board and on a wider one", () => {
  for (let cols = 29; cols < 40; cols++) {
    const all = inner.range(5 * cols).map((index) => [Math.floor(index / cols), index % cols]);
    const list = all.filter(([row, col]) => row === 4 || (row !== 2 && (row * 7 + col * col) % 3 === 1));
    const problem = wasm.checkProblem({ size: [5, cols], target: null, walls: list });
    assert.match(problem.walls, /^bits:/);
    assert.deepEqual(wasm.expandProblem(problem).walls, list);
    assert.deepEqual(wasm.expandProblem({ ...problem, size: [6, 50] }).walls, list);
    assert.throws(() => wasm.checkProblem({ ...problem, size: [4, cols] }), { code: "off-board" });
  }
});
