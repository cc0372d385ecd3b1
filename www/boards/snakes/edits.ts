// Changes to a problem. Each gives a new one for the engine to check.
import { checkProblem, randomJumps, type SnakesSetup, type Square } from "../../engine/wasm";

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
