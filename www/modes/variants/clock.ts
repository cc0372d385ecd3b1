import type { Grain, Position, VariantFacts, VariantRun } from "../../engine/wasm";
import { type Clock, countOf, grainOf } from "../../model/clock";
import { Replay } from "../../model/replay";
import type { Session } from "../../model/session";
import { Slices } from "../../model/slices";
import type { Trace } from "../../trace";

/** How many ticks it makes between two looks at the time. */
const BUDGET = 20_000;

type Stops = Record<Exclude<Grain, "move">, Uint32Array>;

/**
 * Time in one of these searches. Its layers and squares are its own, so it runs to its end once to learn where they
 * lie. The plain search is kept at the same tick.
 */
export class VariantClock implements Clock {
  readonly slices: Slices;
  trace: Trace;
  facts: VariantFacts;
  #stops: Stops | undefined;
  #goal: Position = { layer: 0 };
  #hasArrived = false;

  constructor(
    private readonly session: Session,
    readonly run: VariantRun,
    /** Whether the plain search is shown too, so that time goes on until both have ended. */
    private readonly isBesidePlain: boolean,
    onChange: () => void,
  ) {
    this.trace = new Replay(session.problem, run);
    this.facts = run.facts();
    this.slices = new Slices(
      () => this.#work(),
      () => {
        this.trace = new Replay(session.problem, run);
        this.facts = run.facts();
        onChange();
      },
    );
  }

  get lastTick(): number {
    return Math.max(this.#stops?.layer.at(-1) ?? 0, this.isBesidePlain ? this.session.extent.lastTick : 0);
  }

  get tick(): number {
    return this.tickOf(this.#goal) ?? 0;
  }

  get atEnd(): boolean {
    return this.position === "end";
  }

  get position(): Position {
    if (!this.#stops || this.travelling) return this.#goal;
    const { tick } = this;
    if (tick === this.lastTick) return "end";
    const layer = this.#stops.layer.indexOf(tick);
    if (layer >= 0) return { layer };
    const square = this.#stops.square.indexOf(tick);
    return square >= 0 ? { square } : { move: tick };
  }

  get travelling(): boolean {
    return !this.#hasArrived;
  }

  seek(position: Position): void {
    this.#goal = position;
    this.#hasArrived = false;
    this.slices.run();
  }

  settle(): void {
    while (!this.slices.finished) this.slices.run();
  }

  tickOf(position: Position): number | undefined {
    return this.#stops && Math.min(this.ownTick(position), this.lastTick);
  }

  ownTick(position: Position): number {
    const grain = grainOf(position);
    return grain === "move" ? countOf(position) : (this.#stops?.[grain][countOf(position)] ?? Infinity);
  }

  stopAfter(tick: number, grain: Grain, steps: number): Position {
    if (grain === "move") return { move: tick + steps };
    if (!this.#stops) this.settle();
    const count = (this.#stops?.[grain].findLastIndex((stop) => stop <= tick) ?? 0) + steps;
    return grain === "layer" ? { layer: count } : { square: count };
  }

  /** How the present tick is best told: by this grain, or a finer one if it lies between two stops. */
  grainShown(grain: Grain): Grain {
    const coarsest = grainOf(this.position);
    return grain === "move" || coarsest === "layer" ? grain : coarsest;
  }

  free(): void {
    this.slices.paused = true;
    this.run.free();
  }

  #work(): boolean {
    const { run, session } = this;
    if (!this.#stops) {
      if (run.seek(Infinity, BUDGET)) this.#stops = { layer: run.layerStops(), square: run.squareStops() };
      return false;
    }
    const tick = this.ownTick(this.#goal);
    this.#hasArrived = run.seek(tick, BUDGET);
    if (this.#hasArrived) {
      // The plain search's length is part of `lastTick`, so it must be known.
      if (!session.extent.complete) this.#movePlain("end");
      this.#movePlain(tick === Infinity ? "end" : { move: tick });
    }
    return this.#hasArrived;
  }

  #movePlain(position: Position): void {
    this.session.seek(position);
    this.session.settle();
  }
}
