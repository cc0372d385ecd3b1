import { Descent, type Square } from "../../engine/wasm";
import type { Excerpt } from "../../listings";
import { describeSquare } from "../../model/describe";
import type { Mode } from "../../model/mode";
import type { Session } from "../../model/session";
import type { Slices } from "../../model/slices";
import { snapshotOf } from "../../model/snapshot";
import type { Store } from "../../model/store";
import type { Snapshot } from "../../scene/drawing";
import { markOf } from "../../trace/marks";
import type { Markup } from "../../widgets";
import { paneTitle } from "../compare/sentences";
import { searchPanel } from "../search-panel";
import { SideBySide } from "../side-by-side";
import { Dive } from "./dive";
import { depthFirstExcerpt } from "./listing";
import { workings } from "./panel";
import { versusSentence } from "./sentences";

/** Depth-first search beside breadth-first search, after the same amount of work. */
export class Versus extends SideBySide implements Mode {
  /** Absent where the board is too large. */
  readonly dive: Dive | undefined;

  constructor(store: Store, session: Session) {
    super(store, session);
    const descent = Descent.of(session.problem);
    this.dive = descent && new Dive(session, descent, () => store.changed());
  }

  protected get race(): Dive | undefined {
    return this.dive;
  }

  get revision(): unknown[] {
    return [this.dive?.trace.moment.tick];
  }

  get work(): Slices[] {
    return this.dive ? [this.dive.slices] : [];
  }

  snapshots(): Snapshot[] {
    const { view, words } = this.store;
    const { session, dive } = this;
    const wide = snapshotOf(session, session.grainShown(view.grain), view, words);
    if (!dive) return [wide];
    const { event, done } = dive.trace.moment;
    const grain = view.grain === "move" && !done ? "move" : "layer";
    const deep = snapshotOf(dive.trace, grain, { ...view, show: ["tree"] }, words);
    if (!done) deep.hand = dive.trace.queue(0, 1)[0]?.square ?? null;
    // Backtracking is drawn as a move to a square that is seen.
    if (grain === "move" && event.kind === "take" && event.to !== null) {
      deep.move = { event: { ...event, kind: "seen" }, verdict: words.versus.backtrack };
    }
    return [wide, { ...deep, hasStack: true }];
  }

  titles(): string[] {
    const { words } = this.store;
    const { session, dive } = this;
    if (!dive) return [];
    const { versus } = words;
    const { enqueues, waiting } = dive.trace.moment;
    return [paneTitle(versus.bfs, session, words), `**${versus.dfs}** · ${versus.progress(enqueues, waiting)}`];
  }

  excerpt(): Excerpt | undefined {
    return this.dive && depthFirstExcerpt(this.store.view, this.dive.trace);
  }

  leadingSquare(): Square {
    return this.dive?.trace.queue(0, 1)[0]?.square ?? this.session.leadingSquare(this.store.view.grain);
  }

  sentence(): string {
    const { view, words } = this.store;
    const { session, dive } = this;
    return dive ? versusSentence(dive, session, view.grain, words) : words.compare.tooLarge;
  }

  describe(square: Square): string {
    const { words } = this.store;
    const { session, dive } = this;
    const depth = (dive && markOf((area) => dive.trace.marks(area), square)?.distance) ?? -1;
    return `${describeSquare(session, square, words, true)} ${depth < 0 ? "" : words.versus.depth(depth)}`;
  }

  panel(width: number, aids: Markup): Markup {
    const { store, session, dive } = this;
    const parts = dive ? workings(store, session, dive.trace, width) : [];
    return searchPanel(store, store.words.versus.open, this.sentence(), [aids, ...parts]);
  }

  free(): void {
    this.dive?.free();
  }
}
