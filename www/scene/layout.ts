import { clamp } from "../engine/squares";
import type { Square } from "../engine/wasm";
import { type Area, type Geometry, isOnBoard, type Place } from "./geometry";
import type { Box, Point } from "./shapes";

/** Squares smaller than this are drawn as pixels, without discs and numbers. */
export const DETAILED = 13;
const LARGEST_SQUARE = 120;

/** The part of a graph's plane that a box shows before any zoom: its corner, the side of a node, and how many sides fit. */
export interface Framing {
  left: number;
  top: number;
  unit: number;
  cols: number;
  rows: number;
}

/** How far the board is zoomed beyond fitting, and the place at the middle of the view, in squares. */
export interface Camera {
  zoom: number;
  x: number;
  y: number;
  /** Without it, a graph is fitted to the box anew. */
  framing?: Framing;
}

export const FIT: Camera = { zoom: 1, x: 0, y: 0 };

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

  /** `ratio` is device pixels per unit; `axes` leaves room for the names of rows and columns, and `gutter` more on the left. */
  constructor(
    readonly geometry: Geometry,
    readonly width: number,
    readonly height: number,
    camera = FIT,
    readonly ratio = 1,
    readonly axes = geometry.hasAxes,
    gutter = 0,
  ) {
    this.rows = geometry.rows;
    this.cols = geometry.cols;
    const { apron } = geometry;
    // On a large board the markers are bigger than their squares, and would be cut off at the edge.
    const edge = Math.max(this.rows, this.cols) > 24 ? 14 : 2;
    const [left, top] = axes ? [8 + 7 * String(this.rows).length, 18] : [edge + gutter, edge];
    const room = Math.max(1, width - left - edge);
    const roomY = Math.max(1, height - top - edge);
    const fit = Math.min(room / (this.cols + apron), roomY / this.rows, LARGEST_SQUARE);
    this.fitSide = fit * ratio >= 24 ? Math.floor(fit * ratio) / ratio : fit;
    const zoom = clamp(camera.zoom, 1, LARGEST_SQUARE / this.fitSide);
    this.side = this.fitSide * zoom;
    const shownX = Math.min(room, (this.cols + apron) * this.side);
    const shownY = Math.min(roomY, this.rows * this.side);
    const halfX = shownX / 2 / this.side;
    const halfY = shownY / 2 / this.side;
    this.camera = {
      ...camera,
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
    const [row, col] = this.geometry.placeOf(square);
    return this.point(row + 0.5, col + 0.5);
  }

  box(square: Square): Box {
    const [x, y] = this.point(...this.geometry.placeOf(square));
    return { x, y, width: this.side, height: this.side };
  }

  /** Whether a square has a place here. */
  has(square: Square): boolean {
    return isOnBoard(this.geometry, square);
  }

  squareUnder(point: Point): Square | null {
    return this.shows(point) ? this.geometry.squareAt(this.place(point)) : null;
  }

  /** Where the arrow keys lead from a square. */
  beside(square: Square, down: number, right: number): Square {
    const { rows, cols, placeOf, squareAt } = this.geometry;
    const [row, col] = placeOf(square);
    return squareAt([clamp(row + down, 0, rows - 1), clamp(col + right, 0, cols - 1)]) ?? square;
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
  get area(): Area {
    const [row, col] = this.place([0, 0]);
    const [lastRow, lastCol] = this.place([this.width, this.height]);
    return [row, col, lastRow - row + 1, lastCol - col + 1];
  }
}
