import { same } from "../../engine/squares";
import type { Position, Square } from "../../engine/wasm";
import { type Excerpt, listing, litAt } from "../../listings";
import { describeSquare } from "../../model/describe";
import type { Mode } from "../../model/mode";
import { narrate } from "../../model/narrate";
import type { Session } from "../../model/session";
import { snapshotOf } from "../../model/snapshot";
import type { Store } from "../../model/store";
import type { Pointing, Snapshot } from "../../scene/drawing";
import { litRole } from "../../views/code";
import { layerTimeline } from "../../views/timeline";
import type { Markup } from "../../widgets";
import { editOrAsk } from "../click";
import { LONGEST_ROUTE } from "./detail";
import { explorePanel } from "./panel";

/** The right search, to step through, point at and edit. */
export class Explore implements Mode {
  readonly isSteppable = true;
  readonly isEditable = true;
  readonly isAnimated = true;

  constructor(
    protected readonly store: Store,
    readonly clock: Session,
  ) {}

  get revision(): unknown[] {
    return [];
  }

  get hasLongPanel(): boolean {
    const { panels } = this.store.view;
    return panels.includes("queue") || panels.includes("code");
  }

  begin(position: Position): void {
    this.clock.seek(position);
  }

  snapshots(): Snapshot[] {
    const { view, words } = this.store;
    return [snapshotOf(this.clock, this.clock.grainShown(view.grain), view, words)];
  }

  excerpt(): Excerpt {
    const { store, clock } = this;
    return litAt(litRole(store, clock), store.view.code, listing(store.view.code, clock.problem));
  }

  pointing(): Pointing {
    const { attention, editor } = this.store;
    const session = this.clock;
    const { square, outlines } = attention;
    const sketch = editor.sketch(square);
    if (sketch || square === null) return { ...outlines, ...sketch };
    const finding = session.finding(square);
    const isReached = finding && finding.tick <= session.tick && finding.distance <= LONGEST_ROUTE;
    return { ...outlines, route: isReached && !same(square, session.path.at(-1)?.square) ? session.route(square) : [] };
  }

  leadingSquare(): Square {
    return this.clock.leadingSquare(this.store.view.grain);
  }

  sentence(): string {
    return narrate(this.clock, this.store.view.grain, this.store.words);
  }

  describe(square: Square): string {
    return describeSquare(this.clock, square, this.store.words, true);
  }

  click(square: Square): void {
    editOrAsk(this.store, square);
  }

  panel(width: number, aids: Markup): Markup {
    return explorePanel(this.store, this.clock, this.sentence(), width, aids);
  }

  timeline(): Markup {
    return layerTimeline(this.store, this.clock);
  }

  settle(): void {
    this.clock.settle();
  }
}
