import type { FilledProblem, Square } from "./wasm";

export type { EventKind, Frame, Grain, SearchEvent, Solution, Square } from "./wasm";

/** A place in a search, as users write it. */
export type PositionText = `${"layer" | "square" | "move"}:${number}` | "end";

/** A problem with its defaults filled in. */
export type Problem = FilledProblem<[number, number][]>;

type Pair = Readonly<Extract<Square, unknown[]>>;

/** A node's number, from 1, or its name. */
type GraphNode = number | string;

type Edges = readonly (readonly [GraphNode, GraphNode])[] | string;

interface GraphInput {
  size?: number;
  start?: GraphNode;
  starts?: readonly GraphNode[] | string;
  target?: GraphNode | null;
  edges?: Edges;
  directed?: boolean;
  names?: readonly string[] | string;
  places?: readonly Pair[] | string;
  free?: Edges;
}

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
    }
  | ({ board: "graph" } & GraphInput)
  | ({ board?: undefined; edges: Edges } & GraphInput);
