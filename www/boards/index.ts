import type { Setup } from "../engine/wasm";
import { graphBoard } from "./graph";
import { gridBoard } from "./grid";
import type { BoardKind } from "./kind";
import { knightBoard } from "./knight";
import { snakesBoard } from "./snakes";

const known = new WeakMap<Setup, BoardKind>();

/** The one place where the kind of a problem is looked up. */
function made(problem: Setup): BoardKind {
  if (problem.board === "snakes") return snakesBoard(problem);
  if (problem.board === "graph") return graphBoard(problem);
  return problem.board === "grid" ? gridBoard(problem) : knightBoard(problem);
}

export function kindOf(problem: Setup): BoardKind {
  const kind = known.get(problem) ?? made(problem);
  known.set(problem, kind);
  return kind;
}

/** Gives one problem object another look than its board's own. */
export function replaceKind(problem: Setup, kind: BoardKind): void {
  known.set(problem, kind);
}
