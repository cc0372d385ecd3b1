// Bad input to dist/engine.mjs gets a code and a message with the value and what is allowed, and breaks nothing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { Search } from "../../dist/engine.mjs";

function assertRefused(call, code, words) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof Error);
    assert.equal(error.code, code);
    for (const word of words) assert.ok(error.message.includes(word), `"${error.message}" lacks "${word}"`);
    return true;
  });
}

const cycle = [];
cycle.push(cycle);

const badProblems = [
  ...[0, -1, 2.5, Number.NaN, 100000, Number.POSITIVE_INFINITY, 2 ** 32 + 8].flatMap((size) => [
    [{ size }, "out-of-range", "size", `"${size}"`, "1 to 4096"],
    [{ size: [8, size] }, "out-of-range", "size", `"${size}"`, "1 to 4096"],
    [{ board: "snakes", size }, "out-of-range", "size", `"${size}"`, "1 to 10000"],
  ]),
  [{ board: "graph", size: 1e6 + 1 }, "out-of-range", "size", "1000001", "1 to 1000000"],
  [{ edges: [[0, 1]] }, "bad-edge", "edges", "0-1", "from 1"],
  [{ size: 3, edges: [[1, 2 ** 32 + 2]] }, "bad-edge", "1-4294967298", "1 to 3"],
  [{ edges: [[1, 2.5]] }, "bad-value", "edges", "[1,2.5]"],
  [{ edges: [[1, 2, 3]] }, "bad-value", "edges", "[1,2,3]"],
  [{ edges: Array(2e6 + 1).fill([1, 1]) }, "too-long", "edges", "2000001", "2000000"],
  [{ edges: [["s", "a"]], target: "t" }, "unknown-name", "target", '"t"'],
  [{ board: "graph", names: ["a", ""] }, "empty-name", "node 2"],
  [{ board: "graph", places: [[0, Number.NaN]] }, "bad-value", "places", "NaN"],
  [{ start: [8, 0] }, "off-board", "start", "8,0", "0,0 to 7,7"],
  [{ target: [0, -1] }, "off-board", "target", "0,-1", "0,0 to 7,7"],
  [{ walls: [[3, 9]] }, "off-board", "walls", "3,9", "0,0 to 7,7"],
  [{ start: [0.5, 0] }, "bad-value", "start", "0.5", "0,0"],
  [{ board: "snakes", target: 0 }, "off-board", "target", "0 is", "1 to 100"],
  [{ board: "snakes", jumps: [[5, 101]] }, "off-board", "jumps", "101", "1 to 100"],
  [{ board: "snakes", die: 101 }, "out-of-range", "die", "101", "1 to 100"],
  [{ board: "snakes", jumps: "5-9,5-20" }, "conflicting-jumps", "5", "9 and 20", "only one"],
  [{ board: "snakes", jumps: "32-62,95-" }, "bad-value", "jumps", "95-", "32-62,95-13"],
  [{ walls: "bits:8:30:C" }, "walls-cut-off", "walls", "30", "cut off"],
  [{ walls: [[0, 0]] }, "on-wall", "start", "0,0", "free square"],
  [{ walls: [[7, 7]] }, "on-wall", "target", "7,7", "free square"],
  [{ leap: [0, 0] }, "zero-leap", "leap", "0,0", "1 or more"],
  [{ board: "chess" }, "bad-choice", "board", "chess", "knight, snakes"],
  [{ szie: 8 }, "unknown-key", "szie", "size"],
  [{ die: 6 }, "key-of-other-board", "die", "leap"],
  [{ start: cycle }, "bad-value", "start"],
  [{ start: Symbol("corner") }, "bad-value", "start", "corner"],
  [null, "bad-value", "problem", "null"],
  ["knight", "bad-value", "problem", "size: 8"],
];

for (const [problem, code, ...words] of badProblems) {
  test(`${inspect(problem, { compact: true, breakLength: 200 })} is refused, and the next problem works`, () => {
    assertRefused(() => new Search(problem), code, words);
    const next = new Search({ target: [7, 0] });
    assert.equal(next.result().distance, 5);
    next.free();
  });
}

const badMoves = [
  ["step", "row", "bad-choice", "layer, square, move"],
  ["back", null, "bad-choice", "layer, square, move"],
  ...["layer:-1", "layer:2.5", "layer:", "tick:3", 3, undefined].map((at) => ["seek", at, "bad-value", "layer:2"]),
];

for (const [method, value, code, allowed] of badMoves) {
  test(`${method}(${inspect(value)}) is refused, and the search goes on from where it stood`, () => {
    const search = new Search();
    const before = search.seek("layer:2");
    assertRefused(() => search[method](value), code, [`"${value}"`, allowed]);
    assert.deepEqual(search.frame, before);
    assert.equal(search.step().layer, 3);
    search.free();
  });
}
