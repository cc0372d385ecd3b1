import { kindOf } from "../../boards";
import type { Geometry } from "../../boards/geometry";
import { Run, type Setup, type Square } from "../../engine/wasm";

/** A larger board is not laid out as a graph. */
export const MOST_NODES = 10_000;

/** The squares that can be reached: a row for each layer, in queue order. */
export interface Graph {
  readonly board: Geometry;
  readonly rows: Square[][];
  readonly longestRow: number;
  /** A square's row, and its place in that row. */
  seatOf(square: Square): readonly [layer: number, nth: number] | undefined;
}

const known = new WeakMap<Setup, Graph>();

/** It goes on past the target, so the graph holds still when the target moves, and has room for any other search. */
function flood(board: Geometry): Graph {
  const run = new Run({ ...board.problem, target: null });
  run.reach("end");
  let rank = 0;
  const rows = Array.from(run.layerSizes(MOST_NODES + 1), (size) => {
    rank += size;
    return run.squares(rank - size, rank);
  });
  run.free();
  // Each drawing asks several times for every node, which is slow by name.
  const keyOf = (square: Square): number => (typeof square === "number" ? square : square[0] * MOST_NODES + square[1]);
  const seats = new Map(rows.flatMap((row, layer) => row.map((square, nth) => [keyOf(square), [layer, nth] as const])));
  const longestRow = Math.max(...rows.map((row) => row.length));
  return { board, rows, longestRow, seatOf: (square) => seats.get(keyOf(square)) };
}

export function graphOf(problem: Setup): Graph | null {
  const { geometry } = kindOf(problem);
  if (geometry.squareCount > MOST_NODES) return null;
  const graph = known.get(problem) ?? flood(geometry);
  known.set(problem, graph);
  return graph;
}
