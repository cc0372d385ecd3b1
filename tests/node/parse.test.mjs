import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { parse, Search } from "../../dist/engine.mjs";

/** @param {import("../../dist/engine.mjs").Problem} problem */
function distance(problem) {
  const search = new Search(problem);
  const result = search.result();
  search.free();
  return result.distance;
}

test("problems come with their defaults filled in", () => {
  assert.deepEqual(parse("1\n8\n0 0\n7 0\n"), {
    format: "knight",
    problems: [{ board: "knight", size: [8, 8], start: [0, 0], target: [7, 0], leap: [1, 2], walls: [] }],
    notes: [],
  });
  assert.deepEqual(parse("[[-1,-1],[-1,3]]").problems, [
    { board: "snakes", size: 4, start: 1, target: 4, jumps: [[2, 3]], die: 6, columns: 2 },
  ]);
});

test("each format is recognised, and its problems can be searched", () => {
  for (const [format, text, distances] of /** @type {const} */ ([
    ["knight", "2\n8\n0 0\n7 0\n3\n0 0\n1 1", [5, null]],
    ["snakes", "1 1\n3 97\n98 4", [2]],
    ["uva-439", "a1 h8\nb1 c3", [6, 1]],
    ["spoj-nakanj", "1\na1 b2", [4]],
    ["leetcode-909", "board = [[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]", [2]],
    ["hackerrank-snakes", "1\n1\n3 97\n1\n98 4", [2]],
  ])) {
    const parsed = parse(text);
    assert.deepEqual([parsed.format, parsed.problems.map(distance)], [format, distances]);
  }
});

test("a note is a code, a line and a message", () => {
  assert.deepEqual(parse("\n예제 입력 1\n8\n0 0\n7 0").notes, [
    { code: "skipped-text", line: 2, message: 'line 2: Skipped "예제 입력 1".' },
    { code: "missing-count", line: 3, message: "line 3: The number of cases is missing, so the cases were counted." },
  ]);
});

test("a tie names its formats, and naming one settles it", () => {
  const text = "3 4 1 2 3 3 8 5 6 7 2 9 4 4 5 5";
  assert.throws(() => parse(text), { code: "ambiguous-format", line: null, formats: ["knight", "snakes"] });
  assert.equal(parse(text, "snakes").format, "snakes");
});

test("bad input throws an Error with a code, and the next call works", () => {
  for (const [text, format, facts] of /** @type {[any, any, object][]} */ ([
    ["1\n8\n1 1\n8 8", undefined, { code: "bad-problem", line: 4, message: /8,8.*0,0 to 7,7.*counted from 1/ }],
    ["", undefined, { code: "empty", line: null }],
    ["1 \ud8002", undefined, { code: "bad-number", line: 1 }],
    ["[".repeat(1e6), undefined, { code: "too-deep" }],
    [" ".repeat(16 * 2 ** 20 + 1), undefined, { code: "too-long", message: /16 MiB/ }],
    ["a1 h8\n".repeat(100_001), undefined, { code: "too-many-cases", line: 100_001 }],
    ["a1 h8", "chess", { code: "bad-choice", message: /"chess".*uva-439/ }],
    [42, undefined, { code: "bad-value", message: /"42"/ }],
    [undefined, undefined, { code: "bad-value" }],
  ])) {
    assert.throws(() => parse(text, format), { name: "Error", ...facts });
    assert.equal(parse("a1 h8").problems.length, 1);
  }
});

test("a Map is refused rather than read as an empty problem, and a BigInt is quoted as one", () => {
  for (const [problem, message] of /** @type {[any, RegExp][]} */ ([
    [new Map([["size", 5]]), /\[object Map\]/],
    [new URLSearchParams("size=5"), /"size=5"/],
    [Promise.resolve({ size: 5 }), /\[object Promise\]/],
    [{ size: 8n }, /"8n"/],
  ])) {
    assert.throws(() => new Search(problem), { message });
  }
  assert.equal(distance({}), 6);
});

test("a grid comes as a problem with its starts, and another problem's grid is refused with its symbols", () => {
  const { format, problems } = parse("3 2\n1 0 -1\n0 0 1");
  assert.deepEqual([format, problems[0].board, problems[0].target], ["boj-7576", "grid", null]);
  assert.equal(JSON.stringify(problems[0]).includes('"starts":[[0,0],[1,2]]'), true);
  assert.throws(() => parse("2 4\nWLLW\nLLWL"), { code: "other-grid", line: 2, symbols: ["W", "L"] });
});

test("with little memory, a huge text is refused and the next call works", () => {
  const program = `
    import { parse } from "./dist/engine.mjs";
    try { parse("1 ".repeat(8e6)); } catch (error) { console.log(error.code); }
    console.log(parse("a1 h8").format);`;
  const flags = ["--wasm-max-mem-pages=1024", "--input-type=module"];
  assert.equal(execFileSync(process.execPath, flags, { input: program, encoding: "utf8" }), "restarted\nuva-439\n");
});
