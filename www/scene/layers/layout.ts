import { clamp } from "../../engine/squares";
import type { Square } from "../../engine/wasm";
import type { Words } from "../../locales/types";
import type { Geometry, Place } from "../geometry";
import { FIT, Layout } from "../layout";
import { fitName, type Name, nameSizeFor, widthInEms } from "../names";
import { type Box, between, type Point, span } from "../shapes";
import type { Layers } from "./layers";

/** The least height of a row, in nodes. */
const ROW = 1.3;
/** The room for a node until the user zooms in, in pixels. */
const WIDEST_NODE = 52;
/** The room on the left for the name of a row: with its unit, or as a bare number. */
const GUTTER = { wide: 78, narrow: 24 };
const SMALLEST_NAME = 8;

/** The layers as a board on which squares lie at fractions of rows and columns. Each row is spread evenly. */
function geometryOf({ board, rows, longestRow, seatOf }: Layers, width: number): Geometry {
  const cols = Math.max(longestRow, width / WIDEST_NODE);
  return {
    ...board,
    rows: rows.length * ROW,
    cols,
    apron: 0,
    longestMove: Infinity,
    placeOf(square) {
      const [layer, nth] = seatOf(square) ?? [0, 0];
      return [(layer + 0.5) * ROW - 0.5, ((nth + 0.5) * cols) / (rows[layer]?.length ?? 1) - 0.5];
    },
    squareAt([row, col]) {
      const squares = rows[Math.floor(row / ROW)] ?? [];
      return squares[Math.floor((col * squares.length) / cols)] ?? null;
    },
  };
}

/** Where the nodes lie in a box. `side` is the room for one node; along an axis with room to spare they spread out. */
export class LayersLayout extends Layout {
  override readonly view: Box;
  readonly radius: number;
  /** The size of the nodes' names; 0 if they could not be read. */
  readonly nameSize: number;
  readonly namesUnits: boolean;
  /** While the squares slide between the board, at 0, and their rows, at 1. */
  slide: { board: Layout; share: number } | null = null;
  /** Pixels to a column and to a row. */
  readonly #scale: Point;

  constructor(
    readonly layers: Layers,
    readonly words: Words,
    width: number,
    height: number,
    camera = FIT,
    ratio = 1,
  ) {
    const namesUnits = layers.longestRow * 40 + GUTTER.wide <= width;
    const gutter = namesUnits ? GUTTER.wide : GUTTER.narrow;
    super(geometryOf(layers, width - gutter), width, height, camera, ratio, false, gutter);
    const { side } = this;
    this.namesUnits = namesUnits;
    this.view = { x: gutter, y: 0, width: width - gutter, height };
    this.#scale = [Math.max(side, (width - gutter - 8) / this.cols), Math.max(side, height / this.rows)];
    this.radius = clamp(side * (side > 36 ? 0.42 : 0.47), 1, 30);
    const widest = words.name(layers.board.widestSquare);
    const size = this.radius * Math.min(0.8, 2.9 / (widest.length + 0.6));
    if (layers.board.figure) this.nameSize = nameSizeFor(this.radius, widthInEms(widest));
    else this.nameSize = size < SMALLEST_NAME ? 0 : size;
  }

  /** A graph's names can be long, and then take the room that their row has. */
  nameOf(square: Square): Name {
    const { layers, nameSize: size } = this;
    const text = size ? this.words.name(square) : "";
    if (!layers.board.figure) return { text, size, stretch: 0 };
    const inRow = layers.rows[layers.seatOf(square)?.[0] ?? 0]?.length ?? 1;
    return fitName(text, this.radius, size, () => (this.cols * this.#scale[0]) / inRow - 8);
  }

  override point(row: number, col: number): Point {
    const { middle, camera } = this;
    const [across, down] = this.#scale;
    return [middle[0] + (col - camera.x) * across, middle[1] + (row - camera.y) * down];
  }

  override place([x, y]: Point): Place {
    const { middle, camera } = this;
    const [across, down] = this.#scale;
    return [camera.y + (y - middle[1]) / down, camera.x + (x - middle[0]) / across];
  }

  override centre(square: Square): Point {
    const { slide } = this;
    const seat = super.centre(square);
    return slide ? between(slide.board.centre(square), seat, slide.share) : seat;
  }

  override box(square: Square): Box {
    const [x, y] = this.centre(square);
    const { radius } = this;
    const half = radius + this.nameOf(square).stretch;
    return { x: x - half, y: y - radius, width: 2 * half, height: 2 * radius };
  }

  override has(square: Square): boolean {
    return this.layers.seatOf(square) !== undefined;
  }

  override squareUnder(point: Point): Square | null {
    const square = super.squareUnder(point);
    return square !== null && span(point, this.centre(square)) <= this.box(square).width / 2 + 8 ? square : null;
  }

  /** Along a row it counts nodes, and between rows it goes to the nearest. */
  override beside(square: Square, down: number, right: number): Square {
    const { rows, seatOf } = this.layers;
    const [layer, nth] = seatOf(square) ?? [0, 0];
    const row = rows[clamp(layer + down, 0, rows.length - 1)] ?? [];
    const across = Math.floor(((nth + 0.5) * row.length) / (rows[layer]?.length ?? 1));
    return row[clamp(across + right, 0, row.length - 1)] ?? square;
  }

  /** The top and the bottom of a layer's row. */
  band(layer: number): [top: number, bottom: number] {
    return [this.point(layer * ROW, 0)[1], this.point((layer + 1) * ROW, 0)[1]];
  }
}
