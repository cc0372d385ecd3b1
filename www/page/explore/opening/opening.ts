import { kindOf } from "../../../boards";
import { controllerOf } from "../../../element/controller";
import type { Square } from "../../../engine/wasm";
import type { BoardDocument } from "../../../model/document";
import type { Session } from "../../../model/session";
import type { Store } from "../../../model/store";
import { Explore } from "../../../modes/explore";
import type { Pointing, Snapshot } from "../../../scene/drawing";
import { unsearched } from "../../../trace/marks";
import type { Markup } from "../../../widgets";
import type { Page } from "../../page";
import { isFirstBoard } from "../../shelf";
import styles from "./opening.css";
import { blankTimeline, invitation } from "./views";

/** Exploring for someone who came without a link. Until the search is first moved, it asks the board's question. */
class Visit extends Explore {
  constructor(
    private readonly opening: Opening,
    store: Store,
    session: Session,
  ) {
    super(store, session);
  }

  /** A picture's copy of the board shows the search. */
  get asks(): boolean {
    const { store, clock, opening } = this;
    const isUntouched = clock.tick === 0 && !store.playback.playing && !store.editor.borrowed;
    const isPuzzle = clock.problem.target !== null && store.view.layout === "board" && !store.view.readonly;
    return opening.isAsking && store === opening.page.store && isUntouched && isPuzzle;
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
    if (!geometry.isStart(square) || (tool !== "start" && tool !== "target")) super.click(square);
    else if (this.asks) {
      store.configure({ quiz: "walk" });
      store.mode?.click(square);
    } else if (geometry.startCount > 1) super.click(square);
    else store.editor.choose("start");
  }

  override panel(width: number, aids: Markup): Markup {
    return this.asks ? invitation(this.opening.page, this.clock, aids) : super.panel(width, aids);
  }

  override timeline(): Markup {
    return this.asks ? blankTimeline(this.store, this.clock) : super.timeline();
  }
}

/** Whether a document is one of the boards that the page opens with, as it opens. */
export function isFirstScreen(doc: BoardDocument): boolean {
  return isFirstBoard(doc) && doc.view.quiz === null && !doc.view.autoplay;
}

/** The first screen. A link is never met with it, since whoever made the link chose what it shows. */
export class Opening {
  isAsking = false;

  /** The board must be awake. */
  constructor(readonly page: Page) {
    const styleSheet = new CSSStyleSheet();
    styleSheet.replaceSync(styles);
    const { shadow } = controllerOf(page.board);
    shadow.adoptedStyleSheets = [...shadow.adoptedStyleSheets, styleSheet];
    const usual = page.store.modeFor;
    page.store.modeFor = (store, session, previous) => {
      const mode = usual(store, session, previous);
      return mode instanceof Explore ? new Visit(this, store, session) : mode;
    };
  }

  /** Asks about the board that is shown, if it stands at its start. */
  ask(): void {
    this.isAsking = true;
    this.page.store.configure({ quiz: null });
  }

  /** Another board is about to be shown, for a reason of its own. */
  stop(): void {
    this.isAsking = false;
  }

  /** To be called after each change of the board. Once the search has been seen, the question is not asked again. */
  keepUp(): void {
    const { mode, view } = this.page.store;
    const isWalking = view.quiz === "walk" && !mode?.isSteppable;
    this.isAsking &&= isWalking || (mode instanceof Visit && mode.asks);
  }
}
