import type { Setup } from "../engine/wasm";
import { gridBoard } from "./grid";
import type { BoardKind } from "./kind";
import { knightBoard } from "./knight";
import { snakesBoard } from "./snakes";

const known = new WeakMap<Setup, BoardKind>();

/** The one place where the kind of a problem is looked up. */
function made(problem: Setup): BoardKind {
  if (problem.board === "snakes") return snakesBoard(problem);
  if (problem.board === "graph") throw new Error("A graph cannot be drawn yet.");
  return problem.board === "grid" ? gridBoard(problem) : knightBoard(problem);
}

export function kindOf(problem: Setup): BoardKind {
  const kind = known.get(problem) ?? made(problem);
  known.set(problem, kind);
  return kind;
}
