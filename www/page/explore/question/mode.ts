import { kindOf } from "../../../boards";
import type { Square } from "../../../engine/wasm";
import type { Session } from "../../../model/session";
import type { Store } from "../../../model/store";
import { Explore } from "../../../modes/explore";
import type { Pointing, Snapshot } from "../../../scene/drawing";
import { unsearched } from "../../../trace/marks";
import type { Markup } from "../../../widgets";
import type { Page } from "../../common/feature";
import { blankTimeline, invitation } from "./views";

/** Exploring on the page. A board that came from no link asks its question, until the search is first moved. */
export class Question extends Explore {
  constructor(
    private readonly page: Page,
    /** Until the page has asked a question, as when it was opened by a link, a click only edits. */
    private readonly hasAsked: () => boolean,
    store: Store,
    session: Session,
  ) {
    super(store, session);
  }

  get asks(): boolean {
    const { store, clock, page } = this;
    const isUntouched = clock.tick === 0 && !store.playback.playing && !store.editor.borrowed;
    const isPuzzle = clock.problem.target !== null && store.view.layout === "board" && !store.view.readonly;
    return page.isAsking && isUntouched && isPuzzle;
  }

  override get revision(): unknown[] {
    return [this.asks];
  }

  override snapshots(): Snapshot[] {
    return super.snapshots().map((shown) => (this.asks ? { ...shown, marks: unsearched(shown.marks) } : shown));
  }

  override pointing(): Pointing {
    return this.asks ? { ...super.pointing(), route: [] } : super.pointing();
  }

  /** Whoever taps the piece means to move it, and not the flag. */
  override click(square: Square): void {
    const { store } = this;
    const { geometry } = kindOf(this.clock.problem);
    const tool = store.editor.tool?.name;
    if (!this.hasAsked() || !geometry.isStart(square) || (tool !== "start" && tool !== "target")) super.click(square);
    else if (this.asks) {
      store.configure({ quiz: "walk" });
      store.mode?.click(square);
    } else if (geometry.startCount > 1) super.click(square);
    else store.editor.choose("start");
  }

  override panel(width: number, aids: Markup): Markup {
    return this.asks ? invitation(this.page, this.clock, aids) : super.panel(width, aids);
  }

  override timeline(): Markup {
    return this.asks ? blankTimeline(this.store, this.clock) : super.timeline();
  }
}
