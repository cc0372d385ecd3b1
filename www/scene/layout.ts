import { clamp } from "../engine/squares";
import type { Setup, Square } from "../engine/wasm";
import type { Box, Point } from "./shapes";

/** Squares smaller than this are drawn as pixels, without discs and numbers. */
export const DETAILED = 13;
const LARGEST_SQUARE = 120;

/** How far the board is zoomed beyond fitting, and the place at the middle of the view, in squares. */
export interface Camera {
  zoom: number;
  x: number;
  y: number;
}

export const FIT: Camera = { zoom: 1, x: 0, y: 0 };

type Place = readonly [row: number, col: number];

/** Rows and columns as drawn. */
export function dimensions(problem: Setup): Place {
  if (problem.board === "knight") return problem.size;
  return [Math.ceil(problem.size / problem.columns), Math.min(problem.columns, problem.size)];
}

/** Snakes squares run back and forth from the bottom left, and square 0 is left of square 1. */
export function placeOf(problem: Setup, square: Square): Place {
  if (typeof square !== "number") return square;
  const [rows, cols] = dimensions(problem);
  if (square === 0) return [rows - 1, -1];
  const [lap, along] = [Math.floor((square - 1) / cols), (square - 1) % cols];
  return [rows - 1 - lap, lap % 2 ? cols - 1 - along : along];
}

export function squareAt(problem: Setup, [row, col]: Place): Square | null {
  const [rows, cols] = dimensions(problem);
  if (problem.start === 0 && row === rows - 1 && col === -1) return 0;
  if (!(row >= 0 && row < rows && col >= 0 && col < cols)) return null;
  if (problem.board === "knight") return [row, col];
  const lap = rows - 1 - row;
  const number = lap * cols + (lap % 2 ? cols - col : col + 1);
  return number <= problem.size ? number : null;
}

/** Where a board lies in a box of a given size. */
export class Layout {
  readonly rows: number;
  readonly cols: number;
  /** The side of a square, and the same when the whole board fits. */
  readonly side: number;
  readonly fitSide: number;
  /** The top left corner of row 0, column 0. */
  readonly origin: Point;
  /** The part of the box in which the board shows. */
  readonly view: Box;
  /** The camera, kept within the board. */
  readonly camera: Camera;
  readonly middle: Point;

  /** `ratio` is device pixels per unit; `axes` leaves room for the names of rows and columns. */
  constructor(
    readonly problem: Setup,
    readonly width: number,
    readonly height: number,
    camera = FIT,
    readonly ratio = 1,
    readonly axes = problem.board === "knight",
  ) {
    [this.rows, this.cols] = dimensions(problem);
    const apron = problem.start === 0 ? 1 : 0;
    // On a large board the markers are bigger than their squares, and would be cut off at the edge.
    const edge = Math.max(this.rows, this.cols) > 24 ? 14 : 2;
    const [left, top] = axes ? [8 + 7 * String(this.rows).length, 18] : [edge, edge];
    const [room, roomY] = [Math.max(1, width - left - edge), Math.max(1, height - top - edge)];
    const fit = Math.min(room / (this.cols + apron), roomY / this.rows, LARGEST_SQUARE);
    this.fitSide = fit * ratio >= 24 ? Math.floor(fit * ratio) / ratio : fit;
    const zoom = clamp(camera.zoom, 1, LARGEST_SQUARE / this.fitSide);
    this.side = this.fitSide * zoom;
    const [shownX, shownY] = [Math.min(room, (this.cols + apron) * this.side), Math.min(roomY, this.rows * this.side)];
    const [halfX, halfY] = [shownX / 2 / this.side, shownY / 2 / this.side];
    this.camera = {
      zoom,
      x: clamp(camera.x, halfX - apron, this.cols - halfX),
      y: clamp(camera.y, halfY, this.rows - halfY),
    };
    this.middle = [left + room / 2, top + roomY / 2];
    this.view = { x: this.middle[0] - shownX / 2, y: this.middle[1] - shownY / 2, width: shownX, height: shownY };
    this.origin = [this.middle[0] - this.camera.x * this.side, this.middle[1] - this.camera.y * this.side];
  }

  /** Where a row and column, whole or not, lie. */
  point(row: number, col: number): Point {
    return [this.origin[0] + col * this.side, this.origin[1] + row * this.side];
  }

  centre(square: Square): Point {
    const [row, col] = placeOf(this.problem, square);
    return this.point(row + 0.5, col + 0.5);
  }

  box(square: Square): Box {
    const [x, y] = this.point(...placeOf(this.problem, square));
    return { x, y, width: this.side, height: this.side };
  }

  shows([x, y]: Point, margin = 0): boolean {
    const { view } = this;
    return (
      x >= view.x - margin &&
      y >= view.y - margin &&
      x <= view.x + view.width + margin &&
      y <= view.y + view.height + margin
    );
  }

  /** The row and column at a point, or at the nearest point in view. */
  place([x, y]: Point): Place {
    const { view, origin, side } = this;
    const inside = (value: number, from: number, length: number): number =>
      clamp(value, from + 1e-4, from + length - 1e-4);
    return [
      Math.floor((inside(y, view.y, view.height) - origin[1]) / side),
      Math.floor((inside(x, view.x, view.width) - origin[0]) / side),
    ];
  }

  /** The first row and column in view, and how many of each. */
  get area(): [row: number, col: number, rows: number, cols: number] {
    const [[row, col], [lastRow, lastCol]] = [this.place([0, 0]), this.place([this.width, this.height])];
    return [row, col, lastRow - row + 1, lastCol - col + 1];
  }
}
