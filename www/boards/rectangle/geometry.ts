// A rectangle whose squares are named by row and column, or as in chess.
import { type RectangleSetup, type Square, startIndexes } from "../../engine/wasm";
import { chunks } from "../../listings/source";
import type { Geometry, Place } from "../../scene/geometry";

const FEW_STARTS = 24;

/** a to z, then aa, as in a spreadsheet. */
export function fileName(col: number): string {
  return (col >= 26 ? fileName(Math.floor(col / 26) - 1) : "") + String.fromCharCode(97 + (col % 26));
}

/** Whether an ascending list holds a number. There can be a million starts, and every square in view is asked about. */
function holds(sorted: ArrayLike<number>, wanted: number): boolean {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? 0) < wanted) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === wanted;
}

export function rectangleGeometry(problem: RectangleSetup): Geometry {
  const [rows, cols] = problem.size;
  const placeOf = (square: Square): Place => (typeof square === "number" ? [-1, -1] : square);
  const contains = ([row, col]: Place): boolean => row >= 0 && row < rows && col >= 0 && col < cols;
  const indexOf = ([row, col]: Place): number => row * cols + col;
  const squareOf = (index: number): Square => [Math.floor(index / cols), index % cols];
  const starts = problem.starts ? startIndexes(problem) : [indexOf(problem.start)];
  return {
    problem,
    rows,
    cols,
    apron: 0,
    hasAxes: true,
    squareCount: rows * cols,
    widestSquare: [rows - 1, cols - 1],
    jumps: [],
    longestMove: Math.max(...chunks([problem.leap].flat(2), 2).map((leap) => Math.hypot(...leap))),
    startCount: starts.length,
    fewStarts: starts.length <= FEW_STARTS ? Array.from(starts, squareOf) : [],
    isStart: (square) => contains(placeOf(square)) && holds(starts, indexOf(placeOf(square))),
    placeOf,
    squareAt: (place) => (contains(place) ? [...place] : null),
    squareOfIndex(index) {
      // Too wide a bound leads to the row below the board, and to the column on its right, which is numbered last.
      const downTheRight = index - (rows + 1) * cols;
      return downTheRight >= 0 ? [downTheRight, cols] : squareOf(index);
    },
    markedArea: (inView) => inView,
    markedSquare: ([row, col, , width], nth) => [row + Math.floor(nth / width), col + (nth % width)],
    name(square, coordinates) {
      const [row, col] = placeOf(square);
      // A square off the board has no chess name, so it keeps its row and column.
      return coordinates === "a1" && contains([row, col]) ? `${fileName(col)}${rows - row}` : String(square);
    },
    spell(name) {
      const [, file, rank] = /^([a-z]{1,3})(\d+)$/.exec(name.toLowerCase()) ?? [];
      if (!file) return name;
      const col = [...file].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0) - 1;
      return `${rows - Number(rank)},${col}`;
    },
  };
}
