// Changes to a problem. Each gives a new one for the engine to check.
import { same } from "../../engine/squares";
import {
  carryStarts,
  carryWalls,
  checkProblem,
  mazeWalls,
  paintStarts,
  paintWalls,
  type RectangleSetup,
  type Square,
} from "../../engine/wasm";

/** A larger maze would not fit in a link. */
export const LARGEST_MAZE = 1000 * 1000;

export function withWalls(problem: RectangleSetup, squares: Square[], build: boolean): RectangleSetup {
  return { ...problem, walls: paintWalls(problem, squares, build) };
}

export function withStarts(problem: RectangleSetup, squares: Square[], add: boolean): RectangleSetup {
  return startingFrom(problem, paintStarts(problem, squares, add));
}

export function withStartMoved(problem: RectangleSetup, from: Square, to: Square): RectangleSetup {
  return same(from, to) ? problem : withStarts(withStarts(problem, [to], true), [from], false);
}

/** The engine says which of these is `start`. */
function startingFrom(problem: RectangleSetup, starts: string): RectangleSetup {
  return checkProblem({ ...problem, start: undefined, starts }) as RectangleSetup;
}

/** The starts and the target stay where they are, and are joined to the maze. */
export function withMaze(problem: RectangleSetup, leap: RectangleSetup["leap"], seed: number): RectangleSetup {
  const open: RectangleSetup = { ...problem, leap, walls: "" };
  return { ...open, walls: mazeWalls(open, seed) };
}

/** What still fits stays, and a target in the far corner stays in the far corner. */
export function resized(problem: RectangleSetup, size: unknown): RectangleSetup {
  const blank = checkProblem({ board: problem.board, size }) as RectangleSetup;
  const [rows, cols] = blank.size;
  const inside = ([row, col]: [number, number]): [number, number] => [Math.min(row, rows - 1), Math.min(col, cols - 1)];
  const cornered = same(problem.target, [problem.size[0] - 1, problem.size[1] - 1]);
  const target = cornered ? blank.target : problem.target && inside(problem.target);
  const starts = carryStarts(problem, blank) || String(inside(problem.start));
  const open = startingFrom({ ...blank, leap: problem.leap, target }, starts);
  return { ...open, walls: carryWalls(problem, open) };
}
