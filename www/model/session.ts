import { range, squareCount, squareOfIndex } from "../engine/squares";
import { type Extent, type Grain, type Moment, Run, type SearchEvent, type Setup, type Square } from "../engine/wasm";
import { Slices } from "./slices";

const PROGRESS_MS = 100;
/** Of more squares than this, the moves that found them are not read. */
export const FRONTIER_READ = 200;

/** A square on a path, with the roll and the jump that led to it. */
export interface Stop {
  square: Square;
  roll: number | null;
  via: Square | null;
}

/** Something that the transport buttons can move. */
export interface Clock {
  readonly tick: number;
  readonly position: string;
  readonly atEnd: boolean;
  /** Whether it is still working its way to the last position asked for. */
  readonly travelling: boolean;
  seek(position: string): void;
  step(grain: Grain, steps?: number): void;
  back(grain: Grain): void;
}

/** One problem's search and the tick at which it stands. It records and counts in the background. */
export class Session implements Clock {
  readonly run: Run;
  readonly slices = new Slices(
    () => this.#work(),
    () => this.#afterSlice(),
  );
  moment: Moment;
  extent: Extent;
  /** The number of shortest paths, once it is known. */
  count: bigint | undefined;
  /** A position that is not recorded yet. Until it is, the newest layer shows. */
  #goal: string | null = null;
  #path: Stop[] | undefined;
  #updated = 0;

  constructor(
    readonly problem: Setup,
    private readonly onChange: () => void,
  ) {
    this.run = new Run(problem);
    this.moment = this.run.moment(0);
    this.extent = this.run.extent();
  }

  get tick(): number {
    return this.moment.tick;
  }

  get position(): string {
    return this.#goal ?? this.moment.position;
  }

  get atEnd(): boolean {
    return this.position === "end";
  }

  get travelling(): boolean {
    return this.#goal !== null;
  }

  /** From 0 to 1, for the recording and then again for the count. */
  get progress(): number {
    const { complete, found, layers, layersToCount } = this.extent;
    return complete ? 1 - (layersToCount ?? layers) / layers : found / squareCount(this.problem);
  }

  seek(position: string): void {
    // Throws for a bad position, before anything has changed.
    this.run.locate(position);
    this.#goal = position;
    this.#update();
  }

  step(grain: Grain, steps = 1): void {
    this.seek(this.run.stopAfter(this.tick, grain, steps));
  }

  back(grain: Grain): void {
    this.seek(this.run.stopBefore(this.tick, grain));
  }

  /** Blocks until the last position asked for is reached. */
  settle(): void {
    if (this.#goal === null) return;
    this.run.reach(this.#goal);
    this.#update();
  }

  /** How the present tick is best told: by this grain, or a finer one if it lies between two stops. */
  grainShown(grain: Grain): Grain {
    const { position } = this.moment;
    if (grain === "move" || position.startsWith("move")) return "move";
    return position.startsWith("square") ? "square" : grain;
  }

  /** The moves that the square in hand has tried so far. */
  tries(): SearchEvent[] {
    const taken = (this.moment.taken - 1) * this.moment.ticksPerSquare + 1;
    return this.tick === 0 ? [] : range(this.tick - taken, taken + 1).map((tick) => this.run.event(tick));
  }

  /** The moves that found the squares with these ranks. */
  arrivals(from: number, to: number): SearchEvent[] {
    return this.run.squares(from, to).flatMap((square) => this.run.finding(square)?.event ?? []);
  }

  /** The rolls that found the present layer; none on a knight's board, or if they are too many. */
  layerRolls(): SearchEvent[] {
    const { layerStart, layerEnd } = this.moment;
    const isRead = this.problem.board === "snakes" && layerEnd - layerStart <= FRONTIER_READ;
    return isRead ? this.arrivals(layerStart, layerEnd) : [];
  }

  isWaiting(square: Square): boolean {
    const rank = this.run.finding(square)?.rank ?? -1;
    return rank >= this.moment.taken && rank < this.moment.visited;
  }

  route(to: Square): Stop[] {
    return Array.from(this.run.route(to), (index) => {
      const square = squareOfIndex(this.problem, index);
      const event = this.problem.board === "snakes" ? this.run.finding(square)?.event : null;
      return { square, roll: event?.roll ?? null, via: event && event.via !== event.to ? event.via : null };
    });
  }

  /** The path to the target, on the tick that finds it. */
  get path(): Stop[] {
    if (this.moment.event.kind !== "found" || this.problem.target === null) return [];
    this.#path ??= this.route(this.problem.target);
    return this.#path;
  }

  free(): void {
    this.slices.paused = true;
    this.run.free();
  }

  #work(): boolean {
    if (!this.run.record(20_000)) return false;
    this.count = this.run.count(1000);
    return this.count !== undefined;
  }

  /** While paths are counted only the progress bar moves, and showing it costs about as much as a slice. */
  #afterSlice(): void {
    const isCounting = this.extent.complete && !this.slices.finished;
    if (!isCounting || performance.now() - this.#updated > PROGRESS_MS) this.#update();
  }

  #update(): void {
    this.#updated = performance.now();
    this.extent = this.run.extent();
    if (this.#goal !== null) {
      const tick = this.run.locate(this.#goal);
      if (tick !== undefined) this.#goal = null;
      this.moment = this.run.moment(tick ?? this.run.reach(`layer:${this.extent.layers - 1}`));
    }
    this.onChange();
  }
}
