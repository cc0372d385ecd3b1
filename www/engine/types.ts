import type { FilledProblem, Square } from "./wasm";

export type { EventKind, Frame, Grain, SearchEvent, Solution, Square } from "./wasm";

/** A place in a search. */
export type Position = `${"layer" | "square" | "move"}:${number}` | "end";

/** A problem with its defaults filled in. */
export type Problem = FilledProblem<[number, number][]>;

type Pair = Readonly<Extract<Square, unknown[]>>;

/** A problem as one may write it: every key has a default, and a knight's `size` may be one side. */
export type ProblemInput =
  | {
      board?: "knight";
      size?: number | Pair;
      start?: Pair;
      target?: Pair | null;
      leap?: Pair;
      walls?: readonly Pair[] | string;
    }
  | {
      board: "snakes";
      size?: number;
      start?: number;
      target?: number | null;
      jumps?: readonly Pair[];
      die?: number;
      columns?: number;
    };
