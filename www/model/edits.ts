// Changes to a problem. Each gives a new one for the engine to check.

import { same } from "../engine/squares";
import {
  carryWalls,
  checkProblem,
  type KnightSetup,
  mazeWalls,
  paintWalls,
  randomJumps,
  type SnakesSetup,
  type Square,
} from "../engine/wasm";

/** A larger maze would not fit in a link. */
export const LARGEST_MAZE = 1000 * 1000;

export function withWalls(problem: KnightSetup, squares: Square[], build: boolean): KnightSetup {
  return { ...problem, walls: paintWalls(problem, squares, build) };
}

/** The target, if there is one, goes to the far corner, so that the maze lies between the markers. */
export function withMaze(problem: KnightSetup, seed: number): KnightSetup {
  const corner: [number, number] = [problem.size[0] - 1, problem.size[1] - 1];
  const open: KnightSetup = { ...problem, leap: [0, 1], target: problem.target && corner, walls: "" };
  return { ...open, walls: mazeWalls(open, seed) };
}

/** What still fits stays, and a target in the far corner stays in the far corner. */
export function resizeKnight(problem: KnightSetup, size: unknown): KnightSetup {
  const blank = checkProblem({ size }) as KnightSetup;
  const [rows, cols] = blank.size;
  const inside = ([row, col]: [number, number]): [number, number] => [Math.min(row, rows - 1), Math.min(col, cols - 1)];
  const cornered = same(problem.target, [problem.size[0] - 1, problem.size[1] - 1]);
  const target = cornered ? blank.target : problem.target && inside(problem.target);
  const resized = { ...blank, leap: problem.leap, start: inside(problem.start), target };
  return { ...resized, walls: carryWalls(problem, resized) };
}

export function resizeSnakes(problem: SnakesSetup, size: unknown): SnakesSetup {
  const blank = checkProblem({ board: "snakes", size }) as SnakesSetup;
  const target = problem.target === problem.size ? blank.size : problem.target && Math.min(problem.target, blank.size);
  const jumps = problem.jumps.filter((jump) => Math.max(...jump) <= blank.size);
  return { ...blank, die: problem.die, start: Math.min(problem.start, blank.size), target, jumps };
}

/** Replaces the jump that starts at `old`, or adds one. Without `jump` it deletes. */
export function withJump(problem: SnakesSetup, old: Square | null, jump: [unknown, unknown] | null): object {
  const jumps = problem.jumps.map((known) => (known[0] === old ? jump : known));
  return {
    ...problem,
    jumps: (problem.jumps.some(([from]) => from === old) ? jumps : [...jumps, jump]).filter(Boolean),
  };
}

/** Any text is a seed, such as the name of a class. */
export function withRandomJumps(problem: SnakesSetup, seed: string): SnakesSetup {
  const number = [...seed].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 2 ** 32, 0);
  return { ...problem, jumps: randomJumps(problem, number) };
}
