import type { Coordinates, Setup, Square } from "../engine/wasm";

/** Where a square is drawn, from the top left. */
export type Place = readonly [row: number, col: number];

/** A rectangle of places, or of the engine's squares. */
export type Area = readonly [row: number, col: number, rows: number, cols: number];

export type Jump = readonly [from: number, to: number];

/** Which squares one board has, where they lie, and what they are called. */
export interface Geometry {
  readonly problem: Setup;
  /** Rows and columns as drawn. */
  readonly rows: number;
  readonly cols: number;
  /** How many columns lie left of column 0, for a piece that starts off the board. */
  readonly apron: number;
  /** Whether rows and columns have names, which need room beside the board. */
  readonly hasAxes: boolean;
  readonly squareCount: number;
  /** The square with the longest name. */
  readonly widestSquare: Square;
  readonly jumps: readonly Jump[];
  readonly startCount: number;
  /** The starts, unless they are too many to name, or to draw larger than their squares. */
  readonly fewStarts: readonly Square[];
  isStart(square: Square): boolean;
  placeOf(square: Square): Place;
  squareAt(place: Place): Square | null;
  /** The square for an index from the engine's marks. */
  squareOfIndex(index: number): Square;
  /** The area to ask the engine for, so as to get the marks of all places in view. */
  markedArea(inView: Area): Area;
  /** The square that the nth mark of such an area is about. */
  markedSquare(area: Area, nth: number): Square;
  name(square: Square, coordinates: Coordinates): string;
  /** A name that a user typed, as the engine spells it. Text that names nothing is left for the engine to refuse. */
  spell(name: string): string;
}

export function jumpFrom({ jumps }: Geometry, square: Square | null): Jump | undefined {
  return jumps.find(([from]) => from === square);
}
