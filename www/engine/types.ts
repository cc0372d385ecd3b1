import type { FilledProblem, Square } from "./wasm";

export type { EventKind, Frame, Grain, SearchEvent, Solution, Square } from "./wasm";

/** A place in a search, as users write it. */
export type PositionText = `${"layer" | "square" | "move"}:${number}` | "end";

/** A problem with its defaults filled in. */
export type Problem = FilledProblem<[number, number][]>;

type Pair = Readonly<Extract<Square, unknown[]>>;

/** A problem as one may write it: every key has a default, and a rectangle's `size` may be one side. */
export type ProblemInput =
  | {
      board?: "knight" | "grid";
      size?: number | Pair;
      start?: Pair;
      starts?: readonly Pair[] | string;
      target?: Pair | null;
      leap?: Pair | readonly Pair[];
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
