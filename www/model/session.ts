import { kindOf } from "../boards";
import { range } from "../engine/squares";
import {
  type Extent,
  type Finding,
  type Frame,
  type Grade,
  type Grain,
  type LayerRanks,
  type Moment,
  type Position,
  type Question,
  type QueueEntry,
  type QuizKind,
  Run,
  type SearchEvent,
  type Setup,
  type Solution,
  type Square,
} from "../engine/wasm";
import type { Trace } from "../trace";
import { Backtrack, type Route, type Stop, stopsOf } from "../trace/route";
import { type Clock, grainOf } from "./clock";
import { Slices } from "./slices";

const PROGRESS_MS = 100;
/** Of more squares than this, the moves that found them are not read. */
export const FRONTIER_READ = 200;

/** An answer in a quiz. Each kind of question reads the one field that concerns it. */
export interface Response {
  squares?: Square[];
  enqueued?: boolean;
  /** `null` says that there is no way. */
  distance?: number | null;
}

/** The right search of one problem, and the tick at which it stands. It records and counts in the background. */
export class Session implements Clock, Trace {
  readonly slices = new Slices(
    () => this.#work(),
    () => this.#afterSlice(),
  );
  moment: Moment;
  extent: Extent;
  /** The number of shortest paths, once it is known. */
  count: bigint | undefined;
  readonly #run: Run;
  /** A position that is not recorded yet. Until it is, the newest layer shows. */
  #goal: Position | null = null;
  /** It may advance only once the recording is complete. */
  readonly #toTarget: Backtrack;
  /** It is kept here, so that it outlasts the engine. */
  #position: Position = { layer: 0 };
  #updated = 0;

  constructor(
    readonly problem: Setup,
    private readonly onChange: () => void = () => {},
  ) {
    this.#run = new Run(problem);
    this.#toTarget = this.#backtrack(problem.target);
    this.moment = this.#run.moment(0);
    this.extent = this.#run.extent();
  }

  get tick(): number {
    return this.moment.tick;
  }

  get position(): Position {
    return this.#goal ?? this.#position;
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
    return complete ? 1 - (layersToCount ?? layers) / layers : found / kindOf(this.problem).geometry.squareCount;
  }

  seek(position: Position): void {
    this.#goal = position;
    this.#update();
  }

  settle(): void {
    if (this.#goal === null) return;
    this.#run.reach(this.#goal);
    if (this.#run.extent().complete) this.#toTarget.finish();
    this.#update();
  }

  tickOf(position: Position): number | undefined {
    return this.#run.locate(position);
  }

  stopAfter(tick: number, grain: Grain, steps: number): Position {
    return this.#run.stopAfter(tick, grain, steps);
  }

  /** The tick at which this many squares have tried all their moves. Unlike `tickOf`, it does not stop at the end. */
  turnTick(count: number): number {
    const tick = this.#run.turnTick(count);
    return tick < 2 ** 32 - 1 ? tick : Infinity;
  }

  /** How many squares have tried all their moves at a tick. */
  turnsDone(tick: number): number {
    return this.#run.turnsDone(tick);
  }

  /** How the present tick is best told: by this grain, or a finer one if it lies between two stops. */
  grainShown(grain: Grain): Grain {
    const coarsest = grainOf(this.#position);
    return grain === "move" || coarsest === "layer" ? grain : coarsest;
  }

  get path(): Route {
    return this.moment.event.kind === "found" ? this.#toTarget.finish() : [];
  }

  queue(from: number, to: number): QueueEntry[] {
    return this.#run.queue(this.tick, from, to);
  }

  queueSplit(): number | undefined {
    return this.#run.queueSplit(this.tick);
  }

  placeInQueue(square: Square): number | undefined {
    return this.#run.placeInQueue(this.tick, square);
  }

  tries(): SearchEvent[] {
    const count = this.tick === 0 ? 0 : this.tick - 1 - this.turnTick(this.turnsDone(this.tick - 1));
    return range(count, this.tick - count + 1).map((tick) => this.#run.event(tick));
  }

  layerJumps(): SearchEvent[] {
    const { start, end } = this.frontier;
    const isRead = kindOf(this.problem).geometry.jumps.length > 0 && end - start <= FRONTIER_READ;
    return isRead ? this.arrivals(start, end).filter(({ via }) => via !== null) : [];
  }

  findTerritories(): boolean {
    return this.#run.findTerritories(this.tick);
  }

  marks(area: Uint32Array): Int32Array {
    return this.#run.marks(this.tick, area);
  }

  paint(context: CanvasRenderingContext2D, area: Uint32Array, colours: Uint32Array): void {
    this.#run.paint(this.tick, context, area, colours);
  }

  /** The ranks of the present layer. A square's rank is how many were enqueued before it. */
  get frontier(): LayerRanks {
    return this.#run.layerRanks(this.tick);
  }

  /** The moves that found the squares with these ranks. */
  arrivals(from: number, to: number): SearchEvent[] {
    return this.#run.squares(from, to).flatMap((square) => this.finding(square)?.event ?? []);
  }

  /** How a square was or will be found, as far as the search is recorded. */
  finding(square: Square | null): Finding | null {
    return this.#run.finding(square);
  }

  /** The squares on which the moves from a square rest. */
  neighbours(square: Square): Square[] {
    return Array.from(this.#run.neighbours(square), kindOf(this.problem).geometry.squareOfIndex);
  }

  route(to: Square): Stop[] {
    return stopsOf(this.#backtrack(to).finish());
  }

  /** The square in hand; between layers, the frontier where it faces the target. */
  leadingSquare(grain: Grain): Square {
    const { problem, moment } = this;
    if (this.grainShown(grain) !== "layer") return moment.event.from ?? problem.start;
    const { start } = this.frontier;
    return this.#toTarget.route?.at(moment.layer)?.square ?? this.#run.squares(start, start + 1)[0] ?? problem.start;
  }

  /** The sizes of at most this many evenly spaced layers. */
  layerSizes(most: number): number[] {
    return Array.from(this.#run.layerSizes(most));
  }

  /** The whole frame, with its lists. */
  frame(): Frame {
    this.settle();
    return this.#run.frame(this.tick);
  }

  result(): Solution {
    return this.#run.result();
  }

  /** The first question of a kind at or after a tick. */
  question(tick: number, kind: QuizKind): Question | null {
    return this.#run.question(tick, kind);
  }

  grade(tick: number, kind: QuizKind, { squares = [], enqueued, distance }: Response): Grade | null {
    return this.#run.grade(tick, kind, squares, enqueued, distance);
  }

  movesFrom(square: Square): SearchEvent[] {
    return this.#run.movesFrom(square);
  }

  /** How many moves more than the fewest a walk takes, if it is a legal one from a start to the target. */
  detour(walk: Square[]): number | undefined {
    return this.#run.detour(walk);
  }

  free(): void {
    this.slices.paused = true;
    this.#run.free();
  }

  #backtrack(from: Square | null): Backtrack {
    return new Backtrack(from, (to, most) => this.#run.route(to, most));
  }

  #work(): boolean {
    if (!this.#run.record(20_000) || !this.#toTarget.advance()) return false;
    this.count = this.#run.count(1000);
    return this.count !== undefined;
  }

  /** While paths are counted only the progress bar moves, and showing it costs about as much as a slice. */
  #afterSlice(): void {
    const isCounting = this.extent.complete && !this.slices.finished;
    if (!isCounting || performance.now() - this.#updated > PROGRESS_MS) this.#update();
  }

  #update(): void {
    this.#updated = performance.now();
    this.extent = this.#run.extent();
    if (this.#goal !== null) {
      let tick = this.#run.locate(this.#goal);
      // The last tick shows the path, so it waits until that is traced.
      if (this.extent.complete && tick === this.extent.lastTick && !this.#toTarget.advance()) tick = undefined;
      if (tick !== undefined) this.#goal = null;
      this.moment = this.#run.moment(tick ?? this.#run.reach({ layer: this.extent.layers - 1 }));
    }
    this.#position = this.#run.positionOf(this.tick);
    this.onChange();
  }
}
