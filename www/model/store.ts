import { kindOf } from "../boards";
import { guarded, restartCount } from "../engine/traps";
import {
  checkProblem,
  isRefusal,
  type Position,
  type Refusal,
  type Setup,
  type Square,
  type View,
} from "../engine/wasm";
import type { Words } from "../locales/types";
import { Attention } from "./attention";
import type { Clock } from "./clock";
import { type BoardDocument, changedView, EXPLORING, isExploring, modeKeysOf, START } from "./document";
import { Editor } from "./editor";
import { History } from "./history";
import type { Mode } from "./mode";
import { Playback } from "./playback";
import { Session } from "./session";
import type { Slices } from "./slices";

/** Getting a board with this many squares its memory is work enough for one task. */
const HUGE = 4_000_000;

export type News = { problem: Setup } | { error: Refusal } | { answer: object };

/** What a store needs of the element around it. */
export interface Host {
  /** Something changed that is shown. */
  changed(): void;
  emit(news: News): void;
  words(): Words;
}

/** `previous` is the mode that this problem had before, already freed. A score can be taken over from it. */
export type ModeMaker = (store: Store, session: Session, previous: Mode | null) => Mode;

/** One board, apart from the DOM: its document, and the search and the mode that are made from it. */
export class Store {
  problem: Setup | null = null;
  /** Both are absent while the board sleeps. */
  session: Session | null = null;
  mode: Mode | null = null;
  refusal: Refusal | null = null;
  /** The panel that is open in place of the mode's. */
  drawer: "settings" | "keys" | "program" | null = null;
  /** Whether the board is the whole page, so that the wheel and the announcements are its own. */
  standalone = false;
  /** Whether the board fills the screen, so that a presenter's keys are its own. */
  presenting = false;
  /** Whether the program was just copied. */
  copied = false;
  readonly attention = new Attention(() => this.changed());
  readonly editor: Editor = new Editor(this);
  readonly playback: Playback = new Playback(this);
  readonly history = new History();
  /** Hears of each document that another has replaced as a whole. */
  onReplace: ((left: BoardDocument) => void) | undefined;
  /** Sets the formulas in a remark, if it has any. Only the page has the library for that. */
  typeset: ((text: string) => unknown[] | null) | undefined;
  /** Whether the board is the input of a judge that counts a path's squares, and not its moves. Only the page can know. */
  countsSquares: () => boolean = () => false;
  #guest: ModeMaker | null = null;
  #explorer: ModeMaker | null = null;
  #previousMode: Mode | null = null;
  #visible = true;
  #sleptAt = START;
  #restartsBeforeSearch = 0;

  constructor(
    public view: View,
    readonly host: Host,
    /** Makes the mode that the view asks for. */
    private readonly modeFor: ModeMaker,
  ) {}

  get words(): Words {
    return this.host.words();
  }

  get clock(): Clock | null {
    return this.mode?.clock ?? null;
  }

  get position(): Position {
    return this.clock?.position ?? this.#sleptAt;
  }

  /** What is shown now, at the present step. */
  get document(): BoardDocument | null {
    return this.problem && { problem: this.problem, view: { ...this.view, at: this.position } };
  }

  /** What makes the present mode, if no document can ask for it. */
  get guest(): ModeMaker | null {
    return this.#guest;
  }

  get isEditable(): boolean {
    return !this.view.readonly && (this.mode?.isEditable ?? false);
  }

  /** All that runs in the background. */
  get work(): Slices[] {
    return this.session ? [this.session.slices, ...(this.mode?.work ?? [])] : [];
  }

  get visible(): boolean {
    return this.#visible;
  }

  /** Off screen, nothing runs. */
  set visible(visible: boolean) {
    this.#visible = visible;
    for (const slices of this.work) slices.paused = !visible;
    this.playback.resume();
  }

  changed(): void {
    this.host.changed();
  }

  update(fields: Partial<Pick<Store, "drawer" | "refusal" | "copied">>): void {
    Object.assign(this, fields);
    this.changed();
  }

  /** Runs something that the engine may refuse, and shows the refusal. */
  attempt(action: () => void, isQuiet = false): boolean {
    try {
      guarded(action);
      return true;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (!isQuiet) this.refuse(error);
      return false;
    }
  }

  refuse(refusal: Refusal): void {
    // A board that trapped hears of it twice: with all the others, and from its own call.
    if (refusal === this.refusal) return;
    this.update({ refusal });
    this.host.emit({ error: refusal });
  }

  /** Shows another problem in the same manner, or throws and keeps the present one. */
  open(problem: unknown, at: Position, amend = false): void {
    // What a program printed is about one board.
    this.load({ problem: checkProblem(problem), view: { ...this.view, at, printed: null } }, amend);
  }

  /** Shows another document, or throws and keeps the present one. `amend` makes it part of the last step of undo. */
  load(doc: BoardDocument, amend = false): void {
    this.#show(doc);
    this.history.record(doc, amend);
  }

  /** Like `load`, for a board that is no mere edit of the last. On the page, Back undoes this too. */
  replaceWith(problem: unknown, changes: Partial<View> = {}): void {
    const left = this.document;
    this.load({ problem: checkProblem(problem), view: { ...this.view, at: START, printed: null, ...changes } });
    if (left) this.onReplace?.(left);
  }

  /** Undoes or redoes. The board, its step and its mode come back; how the reader likes things shown stays. */
  travel(offset: -1 | 1): void {
    const { history } = this;
    const doc = history.peek(offset);
    if (!doc || !this.isEditable) return;
    const view = { ...this.view, ...modeKeysOf(doc.view), at: doc.view.at, notes: doc.view.notes };
    if (this.attempt(() => this.#show({ problem: doc.problem, view }))) history.move(offset);
  }

  configure(changes: Partial<View>): void {
    this.view = changedView(this.view, changes);
    if (Object.keys(EXPLORING).some((key) => key in changes)) {
      this.#guest = null;
      this.#enterMode(this.position);
    }
    this.changed();
  }

  /** Enters a mode that no document can ask for. It lasts until the problem or the mode is changed. */
  enter(guest: ModeMaker, position: Position): void {
    this.view = { ...this.view, ...EXPLORING };
    this.#guest = guest;
    this.#enterMode(position);
    this.changed();
  }

  /** Gives the mode for a view that asks for none. The page's own first asks the board's question. Copies do not get it. */
  exploreWith(explorer: ModeMaker): void {
    this.#explorer = explorer;
    if (!this.#guest && isExploring(this.view)) this.#enterMode(this.position);
    this.changed();
  }

  /** Moves the clock at the user's wish. */
  move(action: (clock: Clock) => void): void {
    const { clock } = this;
    if (!clock) return;
    guarded(() => action(clock));
    this.playback.pause();
    this.mode?.moved?.();
    this.attention.set({ asked: null });
  }

  seek(position: Position): void {
    this.move((clock) => clock.seek(position));
  }

  /** Goes to the tick that found a square. */
  goToFinding(square: Square): void {
    const finding = this.session?.finding(square);
    if (!finding) return;
    this.configure({ grain: "move" });
    this.seek({ move: finding.tick });
    this.attention.set({ asked: square });
  }

  /** A store with a search of its own, which can be moved while this one plays or changes. Put it to sleep when done. */
  copy(changes: Partial<View>, words = this.words): Store {
    const doc = this.document;
    const copy = new Store(this.view, { changed() {}, emit() {}, words: () => words }, this.#guest ?? this.modeFor);
    const countsSquares = this.countsSquares();
    copy.countsSquares = () => countsSquares;
    if (doc) copy.load({ ...doc, view: { ...doc.view, ...changes } });
    return copy;
  }

  /** Gives back all wasm memory, and remembers the place. */
  sleep(): void {
    this.#sleptAt = this.position;
    for (const slices of this.work) slices.paused = true;
    this.#leaveMode();
    if (!this.#isSearchLost) this.session?.free();
    this.session = null;
  }

  wake(): void {
    if (!this.problem || this.session) return;
    this.#beginSearch(this.problem);
    this.#enterMode(this.#sleptAt);
  }

  #show({ problem, view }: BoardDocument): void {
    const previous = this.document;
    if (previous) this.history.leave(previous.view);
    // The old search goes first, so that two of the largest never need room at once.
    this.sleep();
    try {
      this.#beginSearch(problem);
    } catch (error) {
      this.wake();
      throw error;
    }
    this.problem = problem;
    this.view = changedView(view, view);
    this.#guest = null;
    this.#previousMode = null;
    this.#enterMode(view.at);
    const isOtherKind = previous?.problem.board !== problem.board;
    const isOtherShape = isOtherKind || String(previous?.problem.size) !== String(problem.size);
    if (isOtherKind) this.editor.choose();
    this.editor.anchor = null;
    this.attention.set({ asked: null, ...(isOtherShape && { pointed: null, cursor: null }) });
    this.update({ refusal: null });
    this.host.emit({ problem });
  }

  get #isSearchLost(): boolean {
    return this.#restartsBeforeSearch !== restartCount();
  }

  #beginSearch(problem: Setup): void {
    this.#restartsBeforeSearch = restartCount();
    this.session = new Session(problem, () => {
      this.mode?.searchChanged?.();
      this.changed();
    });
    this.session.slices.onLack = this.#refuseSoon;
    if (kindOf(problem).geometry.squareCount < HUGE) this.session.slices.run();
  }

  /** For what is refused on the way to showing a board, which ends by clearing the refusal. */
  readonly #refuseSoon = (refusal: Refusal): void => queueMicrotask(() => this.refuse(refusal));

  #leaveMode(): void {
    if (!this.#isSearchLost) this.mode?.free?.();
    this.#previousMode = this.mode ?? this.#previousMode;
    this.mode = null;
  }

  #enterMode(position: Position): void {
    if (!this.session) return;
    this.editor.selection = null;
    this.#leaveMode();
    try {
      const explorer = isExploring(this.view) ? this.#explorer : null;
      this.mode = (this.#guest ?? explorer ?? this.modeFor)(this, this.session, this.#previousMode);
    } catch (error) {
      if (!isRefusal(error) || error.code !== "out-of-memory") throw error;
      // There is no room for a second search, so the right one is shown alone.
      this.view = { ...this.view, ...EXPLORING };
      this.mode = this.modeFor(this, this.session, null);
      this.#refuseSoon(error);
    }
    const { mode } = this;
    for (const slices of mode.work ?? []) slices.onLack = this.#refuseSoon;
    if (!mode.isSteppable) this.playback.pause();
    mode.begin(position);
    this.visible = this.#visible;
  }
}

/** A store that has a problem and is awake. */
export type AwakeStore = Store & { session: Session; mode: Mode };

export function isAwake(store: Store | null): store is AwakeStore {
  return Boolean(store?.session && store.mode);
}
