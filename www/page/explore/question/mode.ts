import { nothing } from "lit/html.js";
import { kindOf } from "../../../boards";
import { same } from "../../../engine/squares";
import type { Square } from "../../../engine/wasm";
import { describeSquare } from "../../../model/describe";
import type { Session } from "../../../model/session";
import type { Store } from "../../../model/store";
import { Explore } from "../../../modes/explore";
import { Attempt } from "../../../modes/walk/attempt";
import type { Pointing, Snapshot } from "../../../scene/drawing";
import { unsearched } from "../../../trace/marks";
import type { Markup } from "../../../widgets";
import type { Page } from "../../common/feature";
import { blankTimeline, invitation } from "./views";

/** What outlasts the mode, which is made anew for each edit. */
export interface QuestionState {
  /** Until the page has asked a question, as when it was opened by a link, a click only edits. */
  hasAsked: boolean;
  /** Whether the user has asked for the tools while the question is shown. */
  showsTools: boolean;
}

/** Exploring on the page. A board that came from no link asks its question, until the search is first moved. */
export class Question extends Explore {
  constructor(
    private readonly page: Page,
    private readonly state: QuestionState,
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

  get hidesControls(): boolean {
    return this.asks && !this.state.showsTools;
  }

  /** The squares on which a click makes the first move of a walk. While the puzzle is edited there are none. */
  get #firstMoves(): Square[] {
    const isEditing = !this.hidesControls || this.store.editor.tool?.name !== "start";
    return isEditing ? [] : new Attempt(this.clock).landings;
  }

  override get revision(): unknown[] {
    return [this.asks];
  }

  override snapshots(): Snapshot[] {
    return super.snapshots().map((shown) => (this.asks ? { ...shown, marks: unsearched(shown.marks) } : shown));
  }

  override pointing(): Pointing {
    const pointing = super.pointing();
    if (!this.asks) return pointing;
    const dots = this.#firstMoves.map((square) => ({ square, sign: "move" as const }));
    return { ...pointing, route: [], badges: [...(pointing.badges ?? []), ...dots] };
  }

  /** A square's distance would give the answer away. */
  override describe(square: Square): string {
    if (!this.asks) return super.describe(square);
    const { words } = this.store;
    const hasDot = this.#firstMoves.some((move) => same(move, square));
    return `${describeSquare(this.clock, square, words, false)} ${hasDot ? words.walk.hasDot : ""}`;
  }

  /** Whoever taps the piece, or where it can go, means to move it. */
  override click(square: Square): void {
    const { store } = this;
    const { geometry } = kindOf(this.clock.problem);
    const tool = store.editor.tool?.name;
    const isOnPiece = this.state.hasAsked && geometry.isStart(square) && (tool === "start" || tool === "target");
    if (this.asks && (isOnPiece || this.#firstMoves.some((move) => same(move, square)))) {
      store.configure({ quiz: "walk" });
      store.mode?.click(square);
    } else if (isOnPiece && geometry.startCount === 1) store.editor.choose("start");
    else super.click(square);
  }

  override panel(width: number, aids: Markup): Markup {
    return this.asks ? invitation(this.page, this.state, this.clock, aids) : super.panel(width, aids);
  }

  override timeline(): Markup {
    if (!this.asks) return super.timeline();
    return this.hidesControls ? nothing : blankTimeline(this.store, this.clock);
  }
}
