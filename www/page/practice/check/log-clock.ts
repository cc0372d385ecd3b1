import type { Grain, Position, Setup, WatchedSearch } from "../../../engine/wasm";
import { type Clock, countOf, grainOf } from "../../../model/clock";
import { Replay } from "../../../model/replay";
import type { Trace } from "../../../trace";

/** Time in a program's own search. A move is one push or one pop. */
export class LogClock implements Clock {
  readonly travelling = false;
  readonly lastTick: number;
  trace: Trace;
  readonly #stops: Record<Grain, Uint32Array>;

  constructor(
    readonly search: WatchedSearch,
    private readonly problem: Setup,
    private readonly onMove: () => void,
  ) {
    this.lastTick = search.lastTick();
    this.trace = new Replay(problem, search);
    this.#stops = { layer: search.stops("layer"), square: search.stops("square"), move: search.stops("move") };
  }

  get tick(): number {
    return this.trace.moment.tick;
  }

  get atEnd(): boolean {
    return this.tick === this.lastTick;
  }

  get position(): Position {
    const { tick } = this;
    const grain = (["layer", "square"] as const).find((coarse) => this.#stops[coarse].includes(tick));
    return this.stopAfter(tick, grain ?? "move", 0);
  }

  /** How many squares the program has taken. */
  get taken(): number {
    return this.#stops.square.findLastIndex((stop) => stop < this.tick) + 1;
  }

  seek(position: Position): void {
    this.search.seek(this.tickOf(position));
    this.trace = new Replay(this.problem, this.search);
    this.onMove();
  }

  settle(): void {}

  tickOf(position: Position): number {
    return this.#stops[grainOf(position)][countOf(position)] ?? this.lastTick;
  }

  stopAfter(tick: number, grain: Grain, steps: number): Position {
    const stops = this.#stops[grain];
    const count = stops.findLastIndex((stop) => stop <= tick) + steps;
    if (tick >= this.lastTick || count >= stops.length) return "end";
    return { layer: { layer: count }, square: { square: count }, move: { move: count } }[grain];
  }
}
