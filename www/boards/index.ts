import type { Setup } from "../engine/wasm";
import type { BoardKind } from "./kind";
import { knightBoard } from "./knight";
import { snakesBoard } from "./snakes";

const known = new WeakMap<Setup, BoardKind>();

/** The one place where the kind of a problem is looked up. */
export function kindOf(problem: Setup): BoardKind {
  const kind = known.get(problem) ?? (problem.board === "snakes" ? snakesBoard(problem) : knightBoard(problem));
  known.set(problem, kind);
  return kind;
}
