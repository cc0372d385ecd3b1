// A rectangle whose squares are named by row and column, or as in chess.
import type { KnightSetup, Square } from "../../engine/wasm";
import type { Geometry, Place } from "../geometry";

/** a to z, then aa, as in a spreadsheet. */
export function fileName(col: number): string {
  return (col >= 26 ? fileName(Math.floor(col / 26) - 1) : "") + String.fromCharCode(97 + (col % 26));
}

export function knightGeometry(problem: KnightSetup): Geometry {
  const [rows, cols] = problem.size;
  const placeOf = (square: Square): Place => (typeof square === "number" ? [-1, -1] : square);
  const contains = ([row, col]: Place): boolean => row >= 0 && row < rows && col >= 0 && col < cols;
  return {
    problem,
    rows,
    cols,
    apron: 0,
    hasAxes: true,
    squareCount: rows * cols,
    widestSquare: [rows - 1, cols - 1],
    jumps: [],
    placeOf,
    squareAt: (place) => (contains(place) ? [...place] : null),
    squareOfIndex(index) {
      // Too wide a bound leads to the row below the board, and to the column on its right, which is numbered last.
      const downTheRight = index - (rows + 1) * cols;
      return downTheRight >= 0 ? [downTheRight, cols] : [Math.floor(index / cols), index % cols];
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
