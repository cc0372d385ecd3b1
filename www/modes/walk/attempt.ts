import { kindOf } from "../../boards";
import { same } from "../../engine/squares";
import type { SearchEvent, Square } from "../../engine/wasm";
import type { Session } from "../../model/session";
import type { Stop } from "../../trace/route";

/** One try at reaching the target by hand. The engine says which moves are legal, and how good the result is. */
export class Attempt {
  /** Where the piece stands. */
  readonly here: Square;
  readonly length: number;
  /** How many moves it took beyond the fewest, once it is on the target. */
  readonly detour: number | undefined;
  readonly moves: SearchEvent[];

  constructor(
    private readonly session: Session,
    readonly stops: Stop[] = [{ square: session.problem.start, roll: null, via: null }],
  ) {
    const { target } = session.problem;
    this.here = (stops.at(-1) as Stop).square;
    this.length = stops.length - 1;
    this.detour = same(this.here, target) ? session.detour(stops.map(({ square }) => square)) : undefined;
    this.moves = this.detour === undefined && target !== null ? session.movesFrom(this.here) : [];
  }

  /** Where each move is picked: a roll where the die lands, before any snake or ladder. */
  get landings(): Square[] {
    return this.moves.map(({ via, to }) => (via ?? to) as Square);
  }

  after({ to, roll, via }: SearchEvent): Attempt {
    return new Attempt(this.session, [...this.stops, { square: to as Square, roll, via: via === to ? null : via }]);
  }

  /** What comes of picking a square, if anything. Before the first move, any start can be chosen. */
  picking(square: Square): Attempt | undefined {
    const { session, moves } = this;
    if (this.length === 0 && kindOf(session.problem).geometry.isStart(square))
      return new Attempt(session, [{ square, roll: null, via: null }]);
    const move = moves.find(({ via, to }) => same(via ?? to, square)) ?? moves.find(({ to }) => same(to, square));
    return move && this.after(move);
  }

  /** With only its first moves. */
  cut(length: number): Attempt {
    return new Attempt(this.session, this.stops.slice(0, Math.max(0, length) + 1));
  }
}
