import { html, nothing } from "lit/html.js";
import type { Position, Square } from "../../../engine/wasm";
import type { Excerpt } from "../../../listings";
import type { Clock } from "../../../model/clock";
import { describeSquare } from "../../../model/describe";
import type { Mode } from "../../../model/mode";
import { narrate } from "../../../model/narrate";
import type { Session } from "../../../model/session";
import { snapshotOf } from "../../../model/snapshot";
import type { Store } from "../../../model/store";
import type { Pointing, Snapshot } from "../../../scene/drawing";
import { markOf } from "../../../trace/marks";
import { layerTimeline, tickTimeline } from "../../../views/timeline";
import { type Markup, rich } from "../../../widgets";
import { type Blame, follow, type QueueLog } from "../../common/programs/queue-log";
import type { VerdictWords } from "../../common/programs/words";
import { blamedMove, blamedSquare, blamedSquares, squareInHand } from "./blame-marks";
import { LogClock } from "./log-clock";

export const SIDES = ["theirs", "right", "both"] as const;
export type Side = (typeof SIDES)[number];

/** What the mode shows, and what it needs of the screen around it. */
export interface Watch {
  /** Without one, there is only the right search to show. */
  log: QueueLog | null;
  side: Side;
  words(): VerdictWords;
  /** The lines of the program, or none if it is not at hand. */
  lines(): string[];
}

/** The board while a program is checked: its own search, the right one, or both. */
export class Watching implements Mode {
  readonly isSteppable = true;
  readonly isEditable = false;
  readonly hasLongPanel = false;
  readonly revision = [];
  readonly theirs: LogClock | null;
  readonly step: Blame | null;
  readonly spotlight: { focus: Square | null };

  constructor(
    private readonly store: Store,
    private readonly session: Session,
    readonly watch: Watch,
  ) {
    const search = watch.log && watch.side !== "right" ? follow(watch.log) : undefined;
    this.theirs = search ? new LogClock(search, session.problem, () => this.#keepPace()) : null;
    // A slow line is no step of the search.
    const step = search ? (watch.log?.step ?? null) : null;
    this.step = step?.rule === "slow-line" ? null : step;
    this.spotlight = { focus: this.step && squareInHand(this.step.breach) };
  }

  get clock(): Clock {
    return this.theirs ?? this.session;
  }

  get isAnimated(): boolean {
    return !this.theirs;
  }

  /** The step to blame, while the clock stands on it. */
  get shownStep(): Blame | null {
    return this.step?.tick === this.theirs?.tick ? this.step : null;
  }

  /** The line of the program that is at work. At a step whose line is not known, none is. */
  get line(): number | null {
    const { shownStep } = this;
    return shownStep ? shownStep.line : (this.theirs?.search.line() ?? null);
  }

  begin(position: Position): void {
    this.clock.seek(position);
  }

  get blamedTick(): number | undefined {
    return this.step?.tick;
  }

  snapshots(): Snapshot[] {
    const { view, words } = this.store;
    const { session, theirs, shownStep } = this;
    const right = snapshotOf(session, session.grainShown(view.grain), view, words);
    if (!theirs) return [right];
    const { trace } = theirs;
    const own = snapshotOf(trace, view.grain === "move" ? "move" : "layer", view, words);
    own.walls = right.marks;
    // Whether a square is new is for the rules to say, so an ordinary move carries no word.
    own.move &&= { ...own.move, verdict: null };
    if (shownStep) {
      const { breach, rule } = shownStep;
      const move = blamedMove(breach, trace.moment.event, this.watch.words().rules[rule]);
      if (move) Object.assign(own, { move, hand: move.event.from, path: [] });
      own.litJumps = [blamedSquare(breach), ...own.litJumps, move?.event.via ?? null].filter(
        (square) => square !== null,
      );
    }
    return this.watch.side === "both" ? [own, { ...right, layer: own.layer }] : [own];
  }

  titles(): string[] {
    const { sides } = this.watch.words();
    return this.theirs && this.watch.side === "both" ? [`**${sides.theirs}**`, `**${sides.right}**`] : [];
  }

  excerpt(): Excerpt | undefined {
    const lines = this.theirs ? this.watch.lines() : [];
    const { line } = this;
    if (lines.join("").trim() === "") return undefined;
    return { language: null, lines: lines.map((text, index) => ({ text, isLit: index + 1 === line })) };
  }

  /** A picture has no verdict beside it, so at the step to blame it says what is wrong. */
  caption(): string {
    return this.shownStep ? this.watch.words().step(this.shownStep) : this.sentence();
  }

  pointing(): Pointing {
    const step = this.watch.side === "both" ? null : this.shownStep;
    return { ...this.store.attention.outlines, badges: step ? blamedSquares(step.breach) : [] };
  }

  leadingSquare(): Square {
    return this.theirs?.trace.moment.event.from ?? this.session.leadingSquare(this.store.view.grain);
  }

  sentence(): string {
    const { view, words } = this.store;
    const { theirs } = this;
    if (!theirs) return narrate(this.session, view.grain, words);
    const { enqueues, done } = theirs.trace.moment;
    const { deeds } = this.watch.words();
    const deed = deeds.deed(theirs.search.deed(), theirs.search.line() ?? null);
    return done ? `${deed} ${deeds.ends(enqueues)}` : deed;
  }

  describe(square: Square): string {
    const { theirs, session, store } = this;
    if (!theirs) return describeSquare(session, square, store.words, true);
    const mark = markOf((area) => theirs.trace.marks(area), square);
    if (!mark || mark.state === "unseen") return store.words.detail.unseen(square);
    const wall = store.words.detail.wall(square);
    if (mark.state === "wall") return wall;
    const gave = this.watch.words().deeds.gave(square, mark.distance, mark.times);
    return markOf((area) => session.marks(area), square)?.state === "wall" ? `${wall} ${gave}` : gave;
  }

  click(square: Square): void {
    this.store.attention.set({ asked: square });
  }

  /** On a narrow screen the program is out of sight, so its lit line is repeated here. */
  panel(): Markup {
    const { asked } = this.store.attention;
    const { line } = this;
    const text = line === null ? undefined : this.watch.lines()[line - 1];
    return html`<div class="side stack">
      <p class="caption" part="caption">${rich(asked === null ? this.sentence() : this.describe(asked))}</p>
      ${text ? html`<code part="lit-line">${line}: ${text.trim()}</code>` : nothing}
    </div>`;
  }

  timeline(): Markup {
    const { store, theirs, session } = this;
    return theirs ? tickTimeline(store, theirs.tick, theirs.lastTick) : layerTimeline(store, session);
  }

  settle(): void {
    this.session.settle();
  }

  free(): void {
    this.theirs?.search.free();
  }

  /** The two searches try their moves in different orders, so they are kept level by the squares taken. */
  #keepPace(): void {
    const { theirs, session } = this;
    if (theirs && this.watch.side === "both") session.seek(theirs.atEnd ? "end" : { square: theirs.taken });
    this.store.changed();
  }
}
