// A numbered track that runs back and forth from the bottom left. Square 0 is left of square 1.
import type { SnakesSetup } from "../../engine/wasm";
import type { Geometry } from "../../scene/geometry";

export function snakesGeometry(problem: SnakesSetup): Geometry {
  const rows = Math.ceil(problem.size / problem.columns);
  const cols = Math.min(problem.columns, problem.size);
  const first = problem.start === 0 ? 0 : 1;
  return {
    problem,
    rows,
    cols,
    apron: 1 - first,
    hasAxes: false,
    squareCount: problem.size,
    widestSquare: problem.size,
    jumps: problem.jumps,
    longestMove: Infinity,
    isOneWay: true,
    startCount: 1,
    fewStarts: [problem.start],
    isStart: (square) => square === problem.start,
    placeOf(square) {
      if (square === 0) return [rows - 1, -1];
      const lap = Math.floor((Number(square) - 1) / cols);
      const along = (Number(square) - 1) % cols;
      return [rows - 1 - lap, lap % 2 ? cols - 1 - along : along];
    },
    squareAt([row, col]) {
      if (first === 0 && row === rows - 1 && col === -1) return 0;
      if (!(row >= 0 && row < rows && col >= 0 && col < cols)) return null;
      const lap = rows - 1 - row;
      const number = lap * cols + (lap % 2 ? cols - col : col + 1);
      return number <= problem.size ? number : null;
    },
    squareOfIndex: (index) => index,
    // To the engine the track is one row, in which a square's column is its number.
    markedArea: () => [0, first, 1, problem.size + 1 - first],
    markedSquare: (_, nth) => first + nth,
    name: (square) => String(square),
    spell: (name) => name,
  };
}
