import type { Position, Square } from "../engine/wasm";
import type { Clock } from "../model/clock";
import type { Session } from "../model/session";
import type { Store } from "../model/store";
import type { Pointing } from "../scene/drawing";
import { layerTimeline, tickTimeline } from "../views/timeline";
import type { Markup } from "../widgets";
import { editOrAsk } from "./click";

/** What the modes share that show another search beside the right one. */
export abstract class SideBySide {
  readonly isSteppable = true;
  readonly isEditable = true;
  readonly beginsWithoutTool = true;
  readonly isAnimated = false;
  readonly hasLongPanel = true;
  /** Without it, the right search is shown alone. */
  protected abstract readonly race: (Clock & { readonly lastTick: number }) | null | undefined;

  constructor(
    protected readonly store: Store,
    readonly session: Session,
  ) {}

  get clock(): Clock {
    return this.race ?? this.session;
  }

  begin(position: Position): void {
    this.clock.seek(position);
  }

  pointing(): Pointing {
    const { attention, editor } = this.store;
    return { ...attention.outlines, ...editor.sketch(attention.square) };
  }

  click(square: Square): void {
    editOrAsk(this.store, square);
  }

  timeline(): Markup {
    const { store, race, session } = this;
    return race ? tickTimeline(store, race.tick, race.lastTick) : layerTimeline(store, session);
  }

  settle(): void {
    this.clock.settle();
  }
}
