// The machine that makes mistakes, against separate programs and through its bindings.
import assert from "node:assert/strict";
import { test } from "node:test";
import { needs, runTogether } from "./support/compilers.mjs";
import { inner, wasm } from "./support/internals.mjs";
import { jobFor, mistakenRun, readOutput } from "./support/programs.mjs";

const COUNTING_DEQUE = `import collections
class deque(collections.deque):
    def __init__(self, items):
        super().__init__(items)
        self.enqueues, deque.latest = len(items), self
    def append(self, item):
        super().append(item)
        self.enqueues += 1`;
const PRINT_COUNTS = `print("|", deque.latest.enqueues, "|", len(deque.latest))`;

const EIGHT_WAYS = [
  [0, 1],
  [1, 1],
];

let seed = 7562;
function below(limit) {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}

function randomKnight() {
  const size = [1 + below(7), 1 + below(7)];
  const square = () => size.map(below);
  const [start, target] = [square(), below(5) ? square() : null];
  const walls = Array.from({ length: below(4) }, square).filter(
    (wall) => `${wall}` !== `${start}` && `${wall}` !== `${target}`,
  );
  return { size, start, target, walls, leap: below(2) ? [1, 2] : [below(3), 1 + below(3)] };
}

function randomSpread() {
  const { size, start, target, walls } = randomKnight();
  const isOpen = (square) => !walls.some((wall) => `${wall}` === `${square}`);
  const starts = [start, size.map(below), size.map(below)].filter(isOpen);
  return { board: "grid", size, starts, target: below(2) ? target : null, walls, leap: below(3) ? [0, 1] : EIGHT_WAYS };
}

function randomSnakes() {
  const size = 1 + below(30);
  const square = () => 1 + below(size);
  const jumps = [...new Map(Array.from({ length: below(9) }, () => [square(), square()]))];
  return { board: "snakes", size, jumps, die: 1 + below(7), start: below(size), target: below(5) ? square() : null };
}

test("each mistake's figures are those of the Python program with the lines shown", needs("python"), () => {
  const cases = [
    ...Array.from({ length: 400 }, (_, n) => (n % 2 ? randomKnight() : randomSnakes())),
    ...Array.from({ length: 100 }, randomSpread),
  ]
    .flatMap((problem) => wasm.mistakesFor(problem).map((mistake) => ({ problem, mistake })))
    .map((found) => ({ ...found, run: mistakenRun(found.problem, found.mistake, 20_000) }))
    .filter(({ run }) => run);
  const jobs = cases.map(({ problem, mistake }) => {
    const { code, input } = jobFor("python", problem, mistake);
    return { code: `${code.replace("from collections import deque", COUNTING_DEQUE)}\n${PRINT_COUNTS}`, input };
  });
  const outputs = runTogether("python", jobs);
  for (const [n, { problem, mistake, run }] of cases.entries()) {
    const [output, enqueues, waiting] = outputs[n].split("|");
    assert.deepEqual(
      [readOutput(problem, output), Number(enqueues), Number(waiting)],
      [run.output, run.enqueues, run.waiting],
      `${mistake} on ${JSON.stringify(problem)}`,
    );
  }
  const mistakesIn = (some) => new Set(some.map(({ mistake }) => mistake));
  const harmful = cases.filter(({ run }) => run.verdict !== "harmless");
  assert.deepEqual(mistakesIn(harmful), mistakesIn(cases), "every mistake must have shown on some board");
});

test("a route that leaves the board names the squares outside it", () => {
  for (const [start, target, outside] of [
    [
      [3, 0],
      [0, 0],
      [4, 2],
    ],
    [
      [0, 3],
      [0, 0],
      [2, 4],
    ],
  ]) {
    const problem = wasm.checkProblem({ size: 4, start, target });
    const trial = new wasm.Trial(problem, "wide-bound");
    trial.seek(Infinity, 1e6);
    assert.deepEqual(inner.stopOf(trial.route(), 1).square, outside);
  }
});

test("a trial comes to the same end in small slices as in one", () => {
  const [sliced, whole] = [0, 1].map(() => new wasm.Trial({ size: 8 }, "late-mark"));
  assert.equal(sliced.run(10), false);
  assert.equal(sliced.outcome(), null);
  assert.equal(sliced.seek(Infinity, 10), false);
  assert.equal(sliced.moment().tick, 10);
  while (!sliced.run(10));
  while (!sliced.seek(Infinity, 10));
  assert.ok(whole.run(1e6) && whole.seek(Infinity, 1e6));
  assert.deepEqual([sliced.outcome(), sliced.moment()], [whole.outcome(), whole.moment()]);
  assert.equal(sliced.moment().tick, sliced.outcome().ticks);
  assert.equal(sliced.route().length, sliced.outcome().answer + 1);
});

test("a trial goes back, and takes any number for a tick or an area", () => {
  const trial = new wasm.Trial({ board: "snakes" }, "stack");
  const momentAt = (tick) => trial.seek(tick, 1e6) && trial.moment();
  const [first, seventh] = [momentAt(0), momentAt(7)];
  assert.deepEqual([seventh.waiting, momentAt(8).event.from], [6, 7]);
  assert.equal(momentAt(2 ** 40).done, true);
  assert.deepEqual([7, -1, Number.NaN].map(momentAt), [seventh, first, first]);
  for (const area of [[], [-1, -1, -1, -1], [0, 101, 1, 1]]) assert.equal(trial.marks(area).length, 0);
});

test("a trial refuses an unknown mistake, a bad problem and too large a board", () => {
  assert.throws(() => new wasm.Trial({}, "typo"), /typo/);
  assert.throws(() => new wasm.Trial({ size: 0 }, "stack"), /size/);
  assert.throws(() => new wasm.Trial({ size: [1000, 1001] }, "stack"), /1,000,000/);
  assert.deepEqual(wasm.mistakesFor({ size: [1000, 1001] }), []);
  assert.ok(wasm.mistakesFor({ size: 1000 }).includes("stack"));
  assert.equal(wasm.counterexample("wrong-move", { board: "snakes" }), null);
});
