// The programs that a student would copy from the page, and what the engine says that they must print.
import assert from "node:assert/strict";
import { listings, wasm } from "./internals.mjs";

const NUMBERS_PER_MARK = 6;
const WHOLE_BOARD = [0, 0, 4096, 10_001];

/** The problem in the judge's format. A program that holds its own board does not read it. */
function judgeInput({ board, size, start, target, jumps, edges }) {
  if (board === "graph") return `${size} ${edges.length}\n${edges.flat().join(" ")}\n`;
  if (board !== "snakes") return `1\n${size[0]}\n${start.join(" ")}\n${target?.join(" ")}\n`;
  const snakes = jumps.filter(([from, to]) => to < from).length;
  return `${jumps.length - snakes} ${snakes}\n${jumps.map((jump) => `${jump.join(" ")}\n`).join("")}`;
}

/** Applies a diff as a reader would: finds each old line in turn, and keeps the indentation around it. */
function patched(code, diff) {
  const rest = code.split("\n");
  const lines = [];
  let margin = "";
  for (const { text, change } of diff) {
    if (change !== "added") {
      const at = rest.findIndex((line) => line.trim() === text.trim());
      assert.ok(at >= 0, `the program has no line "${text}"`);
      lines.push(...rest.splice(0, at));
      margin = rest.shift().slice(0, -text.length);
    }
    if (change !== "removed") lines.push(margin + text);
  }
  return [...lines, ...rest].join("\n");
}

/** The complete program and its input, with the lines changed that the page shows for a mistake. */
export function jobFor(language, given, mistake) {
  const problem = wasm.expandProblem(given);
  let code = listings.program(language, problem);
  if (mistake) code = patched(code, listings.changedLines(language, wasm.checkProblem(given), mistake));
  return { code, input: judgeInput(problem) };
}

/** A program's output as the answer, or with no target as the distance of each square in reading order. */
export function readOutput(given, output) {
  const { size, target } = wasm.checkProblem(given);
  const isNumbered = typeof size === "number";
  if (target !== null) return Number.parseInt(output, 10);
  // Each language prints a map in its own way, but always as a square and then its distance.
  const numbers = output.match(/\d+/g).map(Number);
  const distances = Array(isNumbered ? size + 1 : size[0] * size[1]).fill(-1);
  while (numbers.length > 0) {
    const distance = numbers.pop();
    if (isNumbered) distances[numbers.pop()] = distance;
    else {
      const [row, col] = numbers.splice(-2);
      // Too wide a bound also gives distances to squares outside the board.
      if (row < size[0] && col < size[1]) distances[row * size[1] + col] = distance;
    }
  }
  return distances;
}

const distancesIn = (marks) => Array.from(marks.filter((_, index) => index % NUMBERS_PER_MARK === 1));

/** What the recording finds, in the shape of `readOutput`. */
export function rightOutput(problem) {
  const run = new wasm.Run(problem);
  const end = run.reach("end");
  const output = problem.target === null ? distancesIn(run.marks(end, WHOLE_BOARD)) : (run.result().distance ?? -1);
  run.free();
  return output;
}

/** What the machine finds with a mistake, or null if that takes over `budget` ticks or never ends. */
export function mistakenRun(problem, mistake, budget = 100_000) {
  const trial = new wasm.Trial(problem, mistake);
  try {
    if (!trial.run(budget) || trial.outcome().verdict === "capped") return null;
    trial.seek(Infinity, budget);
    const { verdict, answer, enqueues } = trial.outcome();
    const output = problem.target === null ? distancesIn(trial.marks(WHOLE_BOARD)) : answer;
    return { verdict, output, enqueues, waiting: trial.moment().waiting };
  } finally {
    trial.free();
  }
}
