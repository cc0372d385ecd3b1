import { same } from "../../engine/squares";
import type { Position, Square } from "../../engine/wasm";
import { describeSquare } from "../../model/describe";
import { START } from "../../model/document";
import type { Mode } from "../../model/mode";
import { narrate } from "../../model/narrate";
import type { Session } from "../../model/session";
import { jumpStarts, snapshotOf } from "../../model/snapshot";
import type { Store } from "../../model/store";
import type { Pointing, Snapshot } from "../../scene/drawing";
import { unsearched } from "../../trace/marks";
import { layerTimeline } from "../../views/timeline";
import type { Markup } from "../../widgets";
import { Attempt } from "./attempt";
import { walkPanel } from "./panel";
import { walkSentence } from "./sentences";

export interface WalkProgress {
  /** The start, and then where each move was picked. */
  picks: Square[];
  isWatching: boolean;
  wasRight: boolean | null;
}

/** The user moves the piece, and then may watch the search, which shows nothing of itself until then. */
export class Walk implements Mode {
  readonly isEditable = false;
  readonly isAnimated = true;
  readonly hasLongPanel = true;
  /** Whether the search is being watched. */
  isSteppable = false;
  attempt: Attempt;
  spotlight: { focus: Square } | null = null;
  /** The square last picked, if no move leads there. */
  #refused: Square | null = null;
  /** The score counts the first arrival alone. */
  #wasRight: boolean | null = null;

  constructor(
    private readonly store: Store,
    readonly clock: Session,
    previous: Mode | null,
  ) {
    const kept = previous instanceof Walk ? previous : undefined;
    this.attempt = new Attempt(clock, kept?.attempt.stops);
    if (kept) {
      this.isSteppable = kept.isSteppable;
      this.#wasRight = kept.#wasRight;
    }
  }

  /** What a reload must keep. The link holds the rest. */
  get progress(): WalkProgress {
    const picks = this.attempt.stops.map(({ via, square }) => via ?? square);
    return { picks, isWatching: this.isSteppable, wasRight: this.#wasRight };
  }

  /** `position` is where the search stood, if it was being watched. */
  resume({ picks, isWatching, wasRight }: WalkProgress, position: Position): void {
    for (const square of picks) this.attempt = this.attempt.picking(square) ?? this.attempt;
    this.isSteppable = isWatching;
    this.#wasRight = wasRight;
    this.begin(position);
    this.store.changed();
  }

  get revision(): unknown[] {
    return [this.attempt, this.isSteppable];
  }

  /** Whether a shortest way has just been walked. */
  get isSolved(): boolean {
    return !this.isSteppable && this.attempt.detour === 0 && this.attempt.length > 0;
  }

  begin(position: Position): void {
    this.clock.seek(this.isSteppable ? position : START);
    this.spotlight = { focus: this.attempt.here };
  }

  /** Goes on with an attempt, and puts the search away. */
  take(attempt: Attempt): void {
    const { store } = this;
    this.attempt = attempt;
    this.isSteppable = false;
    this.#refused = null;
    store.playback.pause();
    this.begin(START);
    // After a snake or a ladder, the keys go on from where the token is.
    store.attention.set({ cursor: store.attention.cursor === null ? null : attempt.here, asked: null });
    if (attempt.detour === undefined || attempt.length === 0) return;
    const correct = attempt.detour === 0;
    this.#wasRight ??= correct;
    store.host.emit({ answer: { correct, quiz: "walk", right: Number(this.#wasRight), asked: 1 } });
  }

  watch(): void {
    this.isSteppable = true;
    this.store.playback.play();
  }

  snapshots(): Snapshot[] {
    const { view, words } = this.store;
    const { clock, attempt } = this;
    const snapshot = snapshotOf(clock, clock.grainShown(view.grain), view, words);
    if (this.isSteppable) return [{ ...snapshot, walk: attempt.stops }];
    const litJumps = attempt.stops.flatMap(({ via, square }) => jumpStarts(clock.problem, via, square));
    return [{ ...snapshot, marks: unsearched(snapshot.marks), path: attempt.stops, piece: attempt.here, litJumps }];
  }

  pointing(): Pointing {
    const dots = this.isSteppable ? [] : this.attempt.landings;
    const cheer = this.isSolved ? [this.attempt.here] : [];
    return { ...this.store.attention.outlines, badges: dots.map((square) => ({ square, sign: "move" })), cheer };
  }

  leadingSquare(): Square {
    return this.isSteppable ? this.clock.leadingSquare(this.store.view.grain) : this.attempt.here;
  }

  sentence(): string {
    const { view, words } = this.store;
    const { clock, attempt } = this;
    if (!this.isSteppable) return walkSentence(attempt, this.#refused, clock.problem, words);
    const yours = clock.atEnd && attempt.length > 0 ? words.walk.yours(attempt.length) : "";
    return `${narrate(clock, view.grain, words)} ${yours}`;
  }

  announcement(): string {
    const { words } = this.store;
    const { landings } = this.attempt;
    const dots = this.isSteppable || landings.length === 0 ? "" : words.walk.dots(landings.map(words.name).join("; "));
    return `${this.sentence()} ${dots}`;
  }

  describe(square: Square): string {
    const { words } = this.store;
    const { isSteppable, attempt } = this;
    const hasDot = !isSteppable && attempt.landings.some((landing) => same(landing, square));
    return `${describeSquare(this.clock, square, words, isSteppable)} ${hasDot ? words.walk.hasDot : ""}`;
  }

  click(square: Square): void {
    const { attempt } = this;
    if (this.isSteppable) return;
    const next = attempt.picking(square);
    if (next) this.take(next);
    else this.#refused = same(square, attempt.here) ? null : square;
    this.store.changed();
  }

  drop(from: Square, to: Square): void {
    if (same(from, this.attempt.here)) this.click(to);
  }

  panel(_width: number, aids: Markup): Markup {
    return walkPanel(this.store, this, aids);
  }

  timeline(): Markup | undefined {
    return this.isSteppable ? layerTimeline(this.store, this.clock) : undefined;
  }

  moved(): void {
    if (!this.isSteppable) this.clock.seek(START);
  }

  settle(): void {
    this.clock.settle();
  }
}
