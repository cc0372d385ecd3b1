// The board of each kind that the page begins with, as attributes.
import { checkProblem, type Setup } from "../../engine/wasm";
import { isSameProblem } from "../../model/history";

/** A grid from its picture: `#` is a wall, `S` a start and `T` the target. */
export function drawn(...rows: string[]): object {
  const all = (mark: string): string =>
    rows.flatMap((line, row) => [...line].flatMap((symbol, col) => (symbol === mark ? `${row},${col}` : []))).join(";");
  return {
    board: "grid",
    size: [rows.length, rows[0]?.length],
    starts: all("S"),
    target: all("T") || null,
    walls: all("#"),
  };
}

// biome-ignore format: a picture needs a line to a row
const FIRST_GRID = drawn(
  "S...#....",
  ".##.#.##.",
  ".#.....#.",
  ".#.###.#.",
  "...#...#.",
  "##.#.###.",
  "...#...#.",
  ".#####.##",
  "........T",
);

export const FIRST_BOARDS = {
  knight: { board: "knight", size: "8", start: "0,0", target: "7,0" },
  snakes: { board: "snakes", jumps: "5-27,21-58,50-72,64-83,32-10,44-18,95-55,99-61" },
  grid: FIRST_GRID,
  graph: {
    board: "graph",
    names: "s,a,b,c,d,e,f,g,t",
    edges: "s-a,s-b,a-c,a-d,b-c,b-e,c-d,c-g,d-f,e-g,f-g,f-t",
    places: "0,28;16,9;16,47;33,28;41,0;41,56;62,13;59,40;78,30",
    target: "t",
  },
};

export function isFirstBoard(problem: Setup): boolean {
  return isSameProblem(problem, checkProblem(FIRST_BOARDS[problem.board]));
}
