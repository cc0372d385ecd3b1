import type { ReactiveController, ReactiveControllerHost } from "lit";
import { guardedQuietly } from "../engine/traps";
import { checkView, type Refusal, start } from "../engine/wasm";
import type { Language } from "../locales";
import type { Words } from "../locales/types";
import type { BoardDocument } from "../model/document";
import { type Host, isAwake, type News, Store } from "../model/store";
import { modeFor } from "../modes";
import { Gestures } from "../stage/gestures";
import { handleKey } from "../stage/keys";
import { Stage } from "../stage/stage";
import { adoptStyles } from "../styles";
import { Announcer } from "../views/announcer";
import { guardTaps } from "../views/taps";
import { button, restoreFields } from "../widgets";
import { ATTRIBUTES, applyAttributes } from "./attributes";
import { Content, type ContentHost } from "./content";
import { BoardEvents } from "./events";
import { Nearness } from "./nearness";
import { inTurn, withStandIn } from "./stand-in";
import { type Listener, languageAround, listen, prefersDark, unlisten } from "./surroundings";
import { BoardWords } from "./words";

const controllers = new WeakMap<Element, Controller>();

/** For the element itself, and for the page, which reaches further into its boards than a host may. */
export function controllerOf(board: Element): Controller {
  const controller = controllers.get(board);
  if (!controller) throw new TypeError("This is not a <bfs-board> of this script.");
  return controller;
}

/** Decides when one element wakes, which makes its search, and when it sleeps, which gives that memory back. */
export class Controller implements Host, ContentHost, Listener, ReactiveController {
  readonly shadow: ShadowRoot;
  /** Both are absent until the board wakes, and for good where WebAssembly is blocked. */
  store: Store | null = null;
  stage: Stage | null = null;
  failure: Refusal | null = null;
  /** The trap that stopped it. It stays asleep until it is started again or given a problem, since it might trap again. */
  stoppedBy: Refusal | null = null;
  afterRender: (() => void) | undefined;
  /** The attributes that have changed since the last were accepted. */
  readonly #changed = new Set(ATTRIBUTES);
  #isUnchecked = true;
  #isPrinting = false;
  #wasFocused = false;
  readonly #words = new BoardWords();
  readonly #announcer = new Announcer();
  readonly #content = new Content(this);
  readonly #events: BoardEvents;
  readonly #nearness = new Nearness({ moved: (wasNear) => this.#moved(wasNear), idle: () => this.#sleepIfFar() });

  constructor(private readonly element: HTMLElement & ReactiveControllerHost) {
    this.shadow = element.attachShadow({ mode: "open" });
    this.#events = new BoardEvents(element, () => this.words());
    controllers.set(element, this);
    element.addController(this);
    // A screen reader can press a button of a board that is far from the screen.
    for (const type of ["focusin", "keydown", "click"]) this.shadow.addEventListener(type, () => this.#use(), true);
  }

  get language(): Language {
    return languageAround(this.element);
  }

  get isDark(): boolean {
    const theme = this.store?.problem ? this.store.view.theme : this.element.getAttribute("theme");
    return !this.#isPrinting && (theme === "dark" || (theme !== "light" && prefersDark()));
  }

  hostConnected(): void {
    adoptStyles(this.shadow);
    listen(this);
    this.#nearness.watch(this.element);
    this.changed();
  }

  hostDisconnected(): void {
    unlisten(this);
    this.#nearness.unwatch();
    this.#sleepIfRemoved();
  }

  attributesChanged(names: readonly string[]): void {
    for (const name of names) this.#changed.add(name);
    this.#isUnchecked = true;
    this.#content.forget();
    this.changed();
  }

  /** Brings the board fully up to date, now. A `problem` replaces the one in the attributes. */
  wake(problem?: unknown): Store | null {
    const store = this.store ?? this.#begin();
    if (!store) return null;
    if (!this.stoppedBy) store.attempt(() => store.wake());
    const apply = (given?: unknown): boolean => {
      const isAccepted = store.attempt(() => applyAttributes(this.element, store, this.#changed, given));
      if (isAccepted) this.#changed.clear();
      return isAccepted;
    };
    const isApplied = problem !== undefined && apply(problem);
    // A refused `problem` does not hold the attributes up, and its message stays.
    const refusal = problem === undefined ? null : store.refusal;
    if (this.#isUnchecked && !isApplied && apply()) store.update({ refusal });
    this.#isUnchecked = false;
    this.#sleepIfRemoved();
    return store;
  }

  /** Shows a document in place of what the attributes say. */
  show(doc: BoardDocument): void {
    const store = this.store ?? this.#begin();
    this.#changed.clear();
    this.#isUnchecked = false;
    store?.playback.pause();
    if (store?.attempt(() => store.load(doc)) && doc.view.autoplay) store.playback.play();
  }

  changed(): void {
    this.element.requestUpdate();
  }

  hostUpdate(): void {
    if (!this.element.isConnected) return;
    const { store } = this;
    const { isStale } = this.#content;
    if (store && (this.#isUnchecked || this.#nearness.isNear || (isStale && !store.session))) this.wake();
    else if (!store && isStale) inTurn(this.#reserveRoom);
  }

  hostUpdated(): void {
    this.render();
  }

  render(): void {
    const { store, stage } = this;
    guardedQuietly(() => {
      stage?.beforeRender();
      this.#layOut(store, stage);
      if (!store?.refusal) restoreFields(this.shadow);
      if (!store?.session) return;
      stage?.afterRender();
      this.#announcer.update(store, store.standalone || this.shadow.activeElement !== null);
      this.afterRender?.();
      this.#nearness.used();
    });
    this.fireEvents();
  }

  key(event: KeyboardEvent): void {
    const { store, stage } = this;
    // A board that was scrolled away still has the focus, but the reader means to scroll on.
    const { top, bottom } = this.element.getBoundingClientRect();
    if (bottom < 0 || top > innerHeight) return;
    if (store && stage) guardedQuietly(() => handleKey(event, store, stage.viewport));
  }

  readonly onKey = (event: KeyboardEvent): void => this.key(event);
  readonly onRecolour = (): void => this.refresh();

  /** A listener may change anything, so call this last. */
  fireEvents(): void {
    this.#events.fire(this.store);
  }

  emit(news: News): void {
    if ("problem" in news) this.stoppedBy = null;
    if ("error" in news && news.error.code === "restarted") this.stoppedBy = news.error;
    this.#events.add(news);
    this.changed();
  }

  words(): Words {
    return this.#words.of(this.language, this.store);
  }

  refresh(): void {
    this.stage?.forgetSurroundings();
    this.changed();
  }

  print(isPrinting: boolean): void {
    this.#isPrinting = isPrinting;
    if (isPrinting) this.wake()?.mode?.settle();
    this.render();
    this.stage?.draw(isPrinting);
    this.#sleepIfFar();
  }

  stop(error: Refusal): void {
    const { store } = this;
    if (!store?.session) return;
    store.playback.pause();
    store.sleep();
    this.stage?.stop();
    store.refuse(error);
  }

  /** Makes the search again from the board's document, at the step where it stopped. */
  #startAgain(): void {
    this.stoppedBy = null;
    this.#isUnchecked = true;
    this.store?.update({ refusal: null });
    this.wake();
  }

  /** Renders the views of this board's own store, or of a stand-in. */
  #layOut(store: Store | null, stage: Stage | null): void {
    const content = this.#content;
    const words = store?.words ?? this.words();
    const refusal = this.failure ?? store?.refusal;
    if (isAwake(store) && stage) content.showBoard(store, stage, store === this.store ? this.#announcer.region : null);
    else if (this.stoppedBy) {
      const again = button(words.startAgain, () => this.#startAgain(), "small");
      content.showNotice(words.refusal(this.stoppedBy), again);
    } else if (refusal && !(store?.problem && content.isKept)) content.showNotice(words.refusal(refusal));
    else content.showKept();
  }

  readonly #reserveRoom = (): void => {
    if (this.store || this.failure || !this.element.isConnected) return;
    withStandIn(this.element, this.language, (store, stage) => this.#layOut(store, stage));
  };

  #use(): void {
    this.#wasFocused = true;
    if (this.store && (!this.store.problem || this.store.session)) return;
    this.wake();
    this.render();
  }

  #begin(): Store | null {
    try {
      if (this.failure) return null;
      start();
    } catch (error) {
      this.failure = error as Refusal;
      this.emit({ error: this.failure });
      return null;
    }
    this.store = new Store(checkView({}), this, modeFor);
    this.store.visible = this.#nearness.isNear;
    this.stage = new Stage(this.store);
    new Gestures(this.store, this.stage);
    guardTaps(this.element);
    return this.store;
  }

  #moved(wasNear: boolean): void {
    const { isNear } = this.#nearness;
    if (isNear) this.wake();
    if (this.store) this.store.visible = isNear;
    if (wasNear) this.#sleepIfFar();
    this.changed();
  }

  /** Gives back the canvases and the search, but keeps the markup. The page needs its own boards awake. */
  #sleepIfFar(): void {
    const { store } = this;
    if (!isAwake(store) || this.#nearness.isNear || this.#isPrinting || this.afterRender) return;
    // Events that are due need the search.
    this.fireEvents();
    this.stage?.stop();
    // A question that is half answered would not come back.
    if (store.mode.isSteppable || !this.#wasFocused) store.sleep();
  }

  /** Waits a moment, since moving an element also removes it. */
  #sleepIfRemoved(): void {
    if (this.element.isConnected) return;
    setTimeout(() => {
      if (this.element.isConnected || !this.store) return;
      this.#nearness.isNear = false;
      this.store.visible = false;
      this.store.sleep();
      this.stage?.stop();
      this.#content.forget();
      this.render();
    });
  }
}
