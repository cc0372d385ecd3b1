// Small facts about squares that every layer of the page needs.
import type { Coordinates, Setup, Square } from "./wasm";

export function same(a: Square | null | undefined, b: Square | null | undefined): boolean {
  return a != null && String(a) === String(b);
}

export function squareCount(problem: Setup): number {
  return problem.board === "knight" ? problem.size[0] * problem.size[1] : problem.size;
}

/** The square for an index from the engine's typed arrays. */
export function squareOfIndex(problem: Setup, index: number): Square {
  if (problem.board === "snakes") return index;
  const [rows, cols] = problem.size;
  // Too wide a bound leads to the row below the board, and to the column on its right, which is numbered last.
  const downTheRight = index - (rows + 1) * cols;
  return downTheRight >= 0 ? [downTheRight, cols] : [Math.floor(index / cols), index % cols];
}

export function jumpFrom(problem: Setup, square: Square | null): [number, number] | undefined {
  return problem.board === "snakes" ? problem.jumps.find(([from]) => from === square) : undefined;
}

/** a to z, then aa, as in a spreadsheet. */
export function fileName(col: number): string {
  return (col >= 26 ? fileName(Math.floor(col / 26) - 1) : "") + String.fromCharCode(97 + (col % 26));
}

/** A square off the board has no chess name, so it keeps its row and column. */
export function squareName(problem: Setup, coordinates: Coordinates, square: Square): string {
  if (typeof square === "number" || problem.board === "snakes" || coordinates === "rowcol") return String(square);
  const [[row, col], [rows, cols]] = [square, problem.size];
  return row < 0 || col < 0 || row >= rows || col >= cols ? String(square) : `${fileName(col)}${rows - row}`;
}

/** Spells a chess name as row and column for the engine. Any other text is left for the engine to judge. */
export function fromChessName(problem: Setup, text: string): string {
  const [, file, rank] = /^([a-z]{1,3})(\d+)$/.exec(text.toLowerCase()) ?? [];
  if (!file || problem.board !== "knight") return text;
  const col = [...file].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0) - 1;
  return `${problem.size[0] - Number(rank)},${col}`;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

export function range(count: number, from = 0): number[] {
  return Array.from({ length: Math.max(0, count) }, (_, index) => from + index);
}
