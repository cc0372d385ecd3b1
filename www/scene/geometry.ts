import { same } from "../engine/squares";
import type { Coordinates, Setup, Square } from "../engine/wasm";
import type { Figure } from "./graph/figure";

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
  /** How far one move can go, in sides of a square. Infinite where moves are not straight lines of known length. */
  readonly longestMove: number;
  /** Whether a move may have no move back. */
  readonly isOneWay?: boolean;
  /** Only a graph has one. Its squares are nodes, which lie anywhere. */
  readonly figure?: Figure;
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
  spell(name: string): string | Square;
}

const jumpsByStart = new WeakMap<Geometry, Map<Square | null, Jump>>();

export function jumpFrom(geometry: Geometry, square: Square | null): Jump | undefined {
  const jumps = jumpsByStart.get(geometry) ?? new Map(geometry.jumps.map((jump) => [jump[0], jump]));
  jumpsByStart.set(geometry, jumps);
  return jumps.get(square);
}

/**
 * The jumps between where the die lands and where the token rests: one, unless a mistake chains them. If it never
 * rests, they go once round their circle. A jump onto its own square leads nowhere, and is left out.
 */
export function jumpsTaken(geometry: Geometry, via: Square | null, rest: Square | null): Jump[] {
  const taken = new Set<Jump>();
  for (let jump = jumpFrom(geometry, via); jump && !taken.has(jump); jump = jumpFrom(geometry, jump[1])) {
    taken.add(jump);
    if (jump[1] === rest) break;
  }
  return [...taken].filter(([from, to]) => from !== to);
}

export function isOnBoard({ squareAt, placeOf, figure, squareCount }: Geometry, square: Square): boolean {
  if (figure) return typeof square === "number" && square >= 1 && square <= squareCount;
  return same(squareAt(placeOf(square)), square);
}
