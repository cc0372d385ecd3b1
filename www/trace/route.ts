// The way to a square. It can have millions of stops, so they stay in the engine's arrays until they are looked at.
import { range } from "../engine/squares";
import type { PackedRoute, Square } from "../engine/wasm";

/** How many moves are traced back at a time. */
const PIECE = 20_000;

/** A square on a path, with the roll and the jump that led to it. */
export interface Stop {
  square: Square;
  roll: number | null;
  via: Square | null;
}

/** The stops from a start on. An array of them will do. */
export interface Route {
  readonly length: number;
  at(nth: number): Stop | undefined;
}

export function stopOf({ length, squares, rolls, vias }: PackedRoute, nth: number): Stop {
  const at = (index: number): number => squares[index] ?? 0;
  const square: Square = squares.length > length ? [at(2 * nth), at(2 * nth + 1)] : at(nth);
  const via = vias[nth];
  // A jump onto its own square leads nowhere, so it is not shown.
  return { square, roll: rolls[nth] || null, via: via && via !== square ? via : null };
}

export function stopsOf(route: Route, from = 0, to = route.length): Stop[] {
  return range(to - from, from).flatMap((nth) => route.at(nth) ?? []);
}

function routeOf(length: number, stop: (nth: number) => Stop | undefined): Route {
  return { length, at: (nth) => (nth < -length || nth >= length ? undefined : stop(nth < 0 ? nth + length : nth)) };
}

export function unpacked(packed: PackedRoute): Route {
  return routeOf(packed.length, (nth) => stopOf(packed, nth));
}

/** Follows parents from a square back to its start, a piece at a time. */
export class Backtrack {
  /** Present once it has come to the start. */
  route: Route | undefined;
  /** The one that ends on the square comes first. Each ends on the stop that the one before it begins with. */
  readonly #pieces: PackedRoute[] = [];

  constructor(
    private from: Square | null,
    private readonly lastStops: (to: Square | null, most: number) => PackedRoute,
  ) {}

  advance(): Route | undefined {
    if (this.route) return this.route;
    const pieces = this.#pieces;
    const piece = this.lastStops(this.from, PIECE + 1);
    pieces.push(piece);
    this.from = stopOf(piece, 0).square;
    if (piece.length > PIECE) return undefined;
    const length = (pieces.length - 1) * PIECE + piece.length;
    this.route = routeOf(length, (nth) => {
      const back = length - 1 - nth;
      const holder = pieces[Math.floor(back / PIECE)];
      return holder && stopOf(holder, holder.length - 1 - (back % PIECE));
    });
    return this.route;
  }

  finish(): Route {
    for (;;) {
      const route = this.advance();
      if (route) return route;
    }
  }
}
