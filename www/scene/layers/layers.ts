import { Run, type Square } from "../../engine/wasm";
import type { Geometry } from "../geometry";

/** A larger board is not laid out in layers. */
export const MOST_NODES = 10_000;

/** The squares that can be reached: a row for each layer, in queue order. */
export interface Layers {
  readonly board: Geometry;
  readonly rows: Square[][];
  readonly longestRow: number;
  /** A square's row, and its place in that row. */
  seatOf(square: Square): readonly [layer: number, nth: number] | undefined;
}

const known = new WeakMap<Geometry, Layers>();

/** It goes on past the target, so the rows hold still when the target moves, and have room for any other search. */
function flood(board: Geometry): Layers {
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

export function layersOf(geometry: Geometry): Layers | null {
  if (geometry.squareCount > MOST_NODES) return null;
  const layers = known.get(geometry) ?? flood(geometry);
  known.set(geometry, layers);
  return layers;
}
