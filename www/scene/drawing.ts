// What the parts of a scene draw from.

import type { Coordinates, SearchEvent, Setup, Square } from "../engine/wasm";
import type { Trace } from "../trace";
import type { Mark } from "../trace/marks";
import type { Route, Stop } from "../trace/route";
import type { Place } from "./geometry";
import type { Layout } from "./layout";
import type { Palette } from "./palette";
import type { Point, Shape } from "./shapes";

export type Arrow = [from: Square, to: Square];

/** What one board shows of a trace at one tick. */
export interface Snapshot {
  problem: Setup;
  decoration: Decoration;
  /** For a picture that shows the queue too. */
  trace: Trace;
  /** Whether that queue is a stack, top first. */
  hasStack?: boolean;
  /** The layer to which the colours are scaled. */
  layer: number;
  marks(area: Uint32Array): Int32Array;
  /** For a search that may enter walls: marks that show all of them. */
  walls?(area: Uint32Array): Int32Array;
  paint(context: CanvasRenderingContext2D, area: Uint32Array, colours: Uint32Array): void;
  /** The square that is trying its moves. */
  hand: Square | null;
  /** Its earlier moves, drawn faintly. */
  tries: SearchEvent[];
  /** The move of this tick, drawn as an arrow. Without a verdict it is a question. */
  move: { event: SearchEvent; verdict: string | null } | null;
  path: Route;
  /** Where the piece stands, if the user has moved it along the path. */
  piece?: Square;
  /** The user's own way, to compare with the path. */
  walk?: Route;
  /** The starts of the jumps that stand out. */
  litJumps: Square[];
  tree: boolean;
  shortest: boolean;
  /** Whether a square has the colour of the start that reached it, and not that of its distance. */
  byStart: boolean;
  coordinates: Coordinates;
  /** A word on a square, such as where a program's output differs. */
  tags?: { square: Square; text: string }[];
  /** The lines that take the place of a graph that is too large to draw. */
  tooLarge?(): string;
  /** These two belong to no search. `annotated` adds them. */
  notes?: { marks: Square[]; arrows: Arrow[] }[];
  edges?: { areShown: boolean; from(square: Square): Square[] };
}

/** What the user's pointing adds to a scene. */
export interface Pointing {
  /** Outlined, each in its own manner. */
  pointed?: Square | null;
  cursor?: Square | null;
  /** The way to the square that is asked about. */
  route?: Stop[];
  /** A jump that is being drawn. */
  sketch?: [Square, Square] | null;
  /** A note's arrow that is being drawn. */
  arrow?: Arrow | null;
  /** The node of a graph that is being edited, or the index of the edge. */
  chosen?: { node?: number; edge?: number } | null;
  /** The squares of a right answer, which are cheered once. */
  cheer?: Square[];
  badges?: { square: Square; sign: "picked" | "right" | "wrong" | "missed" | "asked" | "move" }[];
}

/** How far the present animation has come, each from 0 to 1. */
export interface Motion {
  /** The moves that found the squares that are new since the last frame. */
  arrivals: SearchEvent[];
  grown: number;
  walked: number;
  cheered: number;
}

/** All that the parts of a scene draw from. */
export interface Drawing {
  snapshot: Snapshot;
  decoration: Decoration;
  layout: Layout;
  palette: Palette;
  pointing: Pointing;
  motion: Motion;
}

export interface PlacedMark extends Mark {
  square: Square;
  at: Point;
  /** Whether it is a wall, even one that the search has entered. */
  isWall: boolean;
}

export interface Disc {
  at: Point;
  radius: number;
}

/** How a kind of board looks. */
export interface Decoration {
  /** The path is drawn in a box of 100 around the origin, and `size` is the share of a square that this box takes. */
  readonly piece: { path: string; size: number };
  /** How far the flag stands from the middle of its square, in squares, down and to the right. */
  readonly flagShift: number;
  /** How long the piece takes for one move of the path. */
  readonly moveMs: number;
  /** Whether the engine paints it as pixels once its squares are too small to draw. */
  readonly hasRaster: boolean;
  /** Whether figures run under the distances, which then need a halo. */
  readonly hasFigures: boolean;
  /** The smallest side of a square that has room to say how often it was enqueued. */
  readonly smallestWithRepeats: number;
  /** The colour of a square that is not reached. */
  tile(palette: Palette, place: Place): string;
  /** The disc of a square with this side and centre. */
  disc(side: number, centre: Point): Disc;
  /** The line of one move. */
  travel(layout: Layout, from: Square, to: Square, via: Square | null): Point[];
  /** The line of a move as far as the edge over which it leaves the board. */
  exit(layout: Layout, from: Square, to: Square): Point[];
  /** What lies around the board. */
  surround?(drawing: Drawing): Shape[];
  /** What is written over the search, and may be wider than the board. */
  headings?(drawing: Drawing): Shape[];
  /** What lies on the squares, under the search. */
  figures?(drawing: Drawing): Shape[];
  /** The figures that a path rides on. A board that has them fades behind the path, which would be lost on it. */
  ridden?(drawing: Drawing): Shape[];
  /** What is printed on the squares, over the lines of the search. */
  labels?(drawing: Drawing, marks: PlacedMark[]): Shape[];
}
