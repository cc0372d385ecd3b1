// The code beside the board is real: it compiles, and it prints what the engine finds.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LANGUAGES, needs, runProgram, runTogether } from "./support/compilers.mjs";
import { listings, wasm } from "./support/internals.mjs";
import { jobFor, mistakenRun, readOutput, rightOutput } from "./support/programs.mjs";
import { asPython } from "./support/pseudocode.mjs";

// The samples of Baekjoon Online Judge problems 7562 and 16928.
const SAMPLES = {
  knight: { "3\n8\n0 0\n7 0\n100\n0 0\n30 50\n10\n1 1\n1 1\n": "5\n28\n0\n" },
  snakes: {
    "3 7\n32 62\n42 68\n12 98\n95 13\n97 25\n93 37\n79 27\n75 19\n49 47\n67 17\n": "3\n",
    "4 9\n8 52\n6 80\n26 42\n2 72\n51 19\n39 11\n37 29\n81 3\n59 5\n79 23\n53 7\n43 33\n77 21\n": "5\n",
  },
};

const pairs = (text) => text.split(" ").map((pair) => pair.split("-").map(Number));
const maze = { size: [15, 91], leap: [0, 1] };

const BOARDS = [
  { size: 3, target: [1, 1] },
  { size: [5, 9], start: [4, 1], target: [0, 7] },
  { size: [1, 1] },
  { size: 8, walls: pairs("1-2 4-2 3-3 5-6") },
  { ...maze, walls: wasm.mazeWalls(maze, 1) },
  { size: 9, leap: [2, 3] },
  { size: 7, leap: [2, 2], target: [0, 4] },
  { size: [40, 50], leap: [10, 11], target: [1, 21] },
  { size: [4, 6], target: null },
  { size: 5, leap: [0, 1], walls: pairs("0-1 1-1 3-3 3-4 4-3"), target: null },
  { board: "grid" },
  { board: "grid", size: [5, 7], leap: pairs("0-1 1-1"), walls: pairs("1-1 2-2 3-3 2-3") },
  { board: "grid", size: [6, 9], starts: pairs("0-0 5-1 2-8"), target: [3, 4], walls: pairs("3-3 2-4") },
  { board: "grid", size: 5, starts: pairs("4-4 0-2"), walls: pairs("0-1 1-0"), target: null },
  { size: 8, starts: pairs("0-0 1-7"), leap: pairs("1-2 0-3 2-2") },
  { board: "snakes", jumps: pairs("2-50 94-10 95-11 96-12 97-13 98-14 99-15") },
  { board: "snakes", jumps: pairs("2-50 50-99 60-3 7-7") },
  { board: "snakes", die: 4 },
  { board: "snakes", die: 1, size: 7 },
  { board: "snakes", die: 67, size: 1000, target: 100 },
  { board: "snakes", start: 0, jumps: pairs("1-38 4-14 28-84 80-100 87-24 98-78") },
  { board: "snakes", size: 30, start: 20, target: 4, jumps: pairs("30-1 22-29") },
  { board: "snakes", size: 10_000, jumps: wasm.randomJumps({ board: "snakes", size: 10_000 }, 1) },
  { board: "snakes", size: 25, die: 3, start: 0, target: null, jumps: pairs("3-17 19-8") },
  { board: "snakes", target: null, jumps: pairs("12-98") },
  { board: "graph", edges: "s-a,s-b,a-t,b-c,c-t", target: "t" },
  { board: "graph", size: 6, edges: pairs("2-1 2-2 2-3 2-3 3-4 5-4"), directed: true, start: 2, target: null },
  { board: "graph", size: 3, edges: pairs("2-1"), target: 3 },
  { board: "graph", edges: pairs("1-2 2-3 3-4 4-5 5-6 3-3"), starts: [1, 6], target: null },
];

const SEVERAL_STARTS = { board: "grid", size: [4, 5], starts: pairs("0-0 2-1 0-4"), walls: pairs("2-3") };
const GRAPH_WITH_STARTS = { board: "graph", edges: pairs("1-2 2-3 3-4 4-5 5-6 1-3"), starts: [1, 6], target: 4 };

/** Every mistake on a board on which it shows, and on one whose program has several starts. */
const MISTAKEN = [
  ...[{ board: "knight" }, { board: "snakes" }, { board: "graph" }].flatMap((like) =>
    wasm.mistakesFor(like).map((mistake) => ({ problem: wasm.counterexample(mistake, like), mistake })),
  ),
  ...[SEVERAL_STARTS, GRAPH_WITH_STARTS].flatMap((problem) =>
    wasm.mistakesFor(problem).map((mistake) => ({ problem, mistake })),
  ),
  ...["first-start", "search-per-start"].map((mistake) => ({ problem: { ...SEVERAL_STARTS, target: null }, mistake })),
];

for (const language of LANGUAGES) {
  const options = needs(language);

  for (const [board, samples] of Object.entries(SAMPLES)) {
    test(`${language}: the ${board} program passes the judge's samples`, options, () => {
      const { code } = jobFor(language, { board });
      assert.deepEqual(runProgram(language, code, Object.keys(samples)), Object.values(samples));
    });
  }

  test(`${language}: programs stay true of other boards, and of each mistake`, options, () => {
    const cases = [...BOARDS.map((problem) => ({ problem })), ...MISTAKEN];
    const jobs = cases.map(({ problem, mistake }) => jobFor(language, problem, mistake));
    const outputs = runTogether(language, jobs);
    for (const [n, { problem, mistake }] of cases.entries()) {
      const expected = mistake ? mistakenRun(problem, mistake).output : rightOutput(problem);
      assert.deepEqual(readOutput(problem, outputs[n]), expected, `${jobs[n].code}\nprinted ${outputs[n]}`);
    }
  });
}

for (const language of [...LANGUAGES, "pseudocode"]) {
  test(`${language}: a listing is cut from its program, with a line for each thing that can happen`, () => {
    for (const given of BOARDS) {
      const problem = wasm.checkProblem(given);
      const lines = listings.listing(language, problem);
      const { code } = jobFor(language, given);
      for (const { text } of lines) {
        assert.ok(code.includes(text), text);
        const pieces = listings.tokens(language, text).map((token) => token.text);
        assert.equal(pieces.join(""), text);
      }
      const expected = ["start", "loop", "take", "moves", "seen", "mark", "enqueue", "none"];
      if (problem.board !== "graph") expected.push("move", "off-board");
      if (problem.target !== null) expected.push("found");
      if (problem.walls) expected.push("wall");
      if (problem.board === "snakes") expected.push("jump");
      assert.deepEqual(new Set(lines.flatMap(({ roles }) => roles)), new Set(expected));
    }
  });

  test(`${language}: a mistake that only leaves a line out says that it is missing`, () => {
    const problem = wasm.checkProblem({});
    const diff = listings.changedLines(language, problem, "never-mark");
    const changed = diff.filter(({ change }) => change !== "same");
    assert.deepEqual(
      changed.map(({ change }) => change),
      ["removed", "added"],
    );
    assert.match(changed[1].text, /^ *(#|\/\/) this line is missing$/);
  });

  test(`${language}: a mistake changes lines exactly when the engine offers it`, () => {
    for (const given of BOARDS) {
      const problem = wasm.checkProblem(given);
      for (const { mistake } of MISTAKEN) {
        const diff = listings.changedLines(language, problem, mistake);
        const changes = diff.some(({ change }) => change !== "same");
        assert.equal(changes, wasm.mistakesFor(problem).includes(mistake), `${mistake} on ${JSON.stringify(given)}`);
      }
    }
  });
}

test("the pseudocode, read as Python, is true of every board and of each mistake", needs("python"), () => {
  const cases = [...BOARDS.map((problem) => ({ problem })), ...MISTAKEN];
  const jobs = cases.map(({ problem, mistake }) => ({
    code: asPython(jobFor("pseudocode", problem, mistake).code, wasm.expandProblem(problem)),
    input: "",
  }));
  const outputs = runTogether("python", jobs);
  for (const [n, { problem, mistake }] of cases.entries()) {
    const expected = mistake ? mistakenRun(problem, mistake).output : rightOutput(problem);
    assert.deepEqual(readOutput(problem, outputs[n]), expected, `${jobs[n].code}\nprinted ${outputs[n]}`);
  }
});
