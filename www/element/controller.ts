import type { ReactiveController, ReactiveControllerHost } from "lit";
import { html, noChange } from "lit/html.js";
import { checkView, expandProblem, type Grain, type Refusal, type Setup, start } from "../engine/wasm";
import { type Language, wordsFor } from "../locales";
import type { Words } from "../locales/types";
import type { BoardDocument } from "../model/document";
import { type Host, isAwake, type News, Store } from "../model/store";
import { modeFor } from "../modes";
import { Gestures } from "../stage/gestures";
import { handleKey } from "../stage/keys";
import { Stage } from "../stage/stage";
import { adoptStyles } from "../styles";
import { Announcer } from "../views/announcer";
import { notice } from "../views/board";
import { arrangement, root } from "../views/root";
import { guardTaps } from "../views/taps";
import { restoreFields } from "../widgets";
import { ATTRIBUTES, applyAttributes } from "./attributes";
import { enlargementOf } from "./projector";
import { renderShell } from "./shell";
import { inTurn, withStandIn } from "./stand-in";
import { type Listener, languageAround, listen, prefersDark, unlisten } from "./surroundings";

/** How near the screen a board must be to work. */
const NEAR = "200px";
/** How long a board that a script has woken far from the screen waits for the next call. */
const IDLE_MS = 1000;

const controllers = new WeakMap<Element, Controller>();

/** For the element itself, and for the page, which reaches further into its boards than a host may. */
export function controllerOf(board: Element): Controller {
  const controller = controllers.get(board);
  if (!controller) throw new TypeError("This is not a <bfs-board> of this script.");
  return controller;
}

/** The life of one element: when it wakes, applies its attributes, renders and gives its memory back. */
export class Controller implements Host, Listener, ReactiveController {
  readonly shadow: ShadowRoot;
  /** Both are absent until the board wakes, and for good where WebAssembly is blocked. */
  store: Store | null = null;
  stage: Stage | null = null;
  failure: Refusal | null = null;
  afterRender: (() => void) | undefined;
  /** The attributes that have changed since the last were accepted. */
  readonly #changed = new Set(ATTRIBUTES);
  #isUnchecked = true;
  #isPrinting = false;
  #isNear = false;
  #wasFocused = false;
  /** Whether it stays asleep until it is given a problem, since waking would only make the engine trap again. */
  #isHalted = false;
  #idling: number | undefined;
  /** The markup that a sleeping board keeps for its height: its classes, and the language that it is in. */
  #kept: { classes: string; language: Language } | null = null;
  #words: { of: string; words: Words } | undefined;
  readonly #news: News[] = [];
  #lastFrame: unknown[] = [];
  #lastGrain: Grain | undefined;
  readonly #announcer = new Announcer();
  readonly #nearness = new IntersectionObserver((entries) => this.#approach(entries.at(-1)), { rootMargin: NEAR });

  constructor(private readonly element: HTMLElement & ReactiveControllerHost) {
    this.shadow = element.attachShadow({ mode: "open" });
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
    this.#nearness.observe(this.element);
    this.changed();
  }

  hostDisconnected(): void {
    unlisten(this);
    this.#nearness.disconnect();
    this.#sleepIfRemoved();
  }

  attributesChanged(names: readonly string[]): void {
    for (const name of names) this.#changed.add(name);
    this.#isUnchecked = true;
    this.#kept = null;
    this.changed();
  }

  /** Brings the board fully up to date, now. A `problem` replaces the one in the attributes. */
  wake(problem?: unknown): Store | null {
    const store = this.store ?? this.#begin();
    if (!store) return null;
    if (store.session) this.#isHalted = false;
    else if (!this.#isHalted && !store.attempt(() => store.wake()) && store.refusal?.code === "restarted") this.#halt();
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
    const isStale = this.#kept?.language !== this.language;
    if (this.store && (this.#isUnchecked || this.#isNear || (isStale && !this.store.session))) this.wake();
    else if (!this.store && isStale) inTurn(this.#reserveRoom);
  }

  hostUpdated(): void {
    this.render();
  }

  render(): void {
    const { store, stage } = this;
    stage?.beforeRender();
    this.#layOut(store, stage);
    if (!store?.refusal) restoreFields(this.shadow);
    if (store?.session) {
      stage?.afterRender();
      this.#announcer.update(store, store.standalone || this.shadow.activeElement !== null);
      this.afterRender?.();
      clearTimeout(this.#idling);
      if (!this.#isNear) this.#idling = setTimeout(() => this.#sleepIfFar(), IDLE_MS);
    }
    this.tell();
  }

  key(event: KeyboardEvent): void {
    if (this.store && this.stage) handleKey(event, this.store, this.stage.viewport);
  }

  /** Fires the events that are due. A listener may change anything, so this is always done last. */
  tell(): void {
    for (let news = this.#news.shift(); news; news = this.#news.shift()) {
      const told = news;
      if ("problem" in told) this.#dispatch("problem", () => expandProblem(told.problem));
      else if ("answer" in told) this.#dispatch("answer", () => told.answer);
      else this.#dispatch("error", () => ({ code: told.error.code, message: this.words().refusal(told.error) }));
    }
    const grain = this.store?.problem ? this.store.view.grain : undefined;
    const isOtherGrain = this.#lastGrain !== undefined && grain !== this.#lastGrain;
    this.#lastGrain = grain;
    if (isOtherGrain) this.#dispatch("grain", () => ({ grain }));
    const { session, problem } = this.store ?? {};
    if (!session || (this.#lastFrame[0] === problem && this.#lastFrame[1] === session.tick)) return;
    const { tick, layer, done } = session.moment;
    this.#lastFrame = [problem, tick];
    this.#dispatch("frame", () => ({ tick, layer, done }));
  }

  emit(news: News): void {
    this.#news.push(news);
    this.changed();
  }

  words(): Words {
    const { language } = this;
    const problem: Setup | null = this.store?.problem ?? null;
    const coordinates = this.store?.view.coordinates;
    const of = `${language} ${coordinates} ${problem?.board} ${problem?.size} ${problem && "starts" in problem}`;
    if (this.#words?.of !== of) this.#words = { of, words: wordsFor(language, problem, coordinates) };
    return this.#words.words;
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

  /** The engine has lost the search. It is made again as after a sleep, at the same step. */
  readonly recover = (error: Refusal, isInVain: boolean): void => {
    const { store } = this;
    if (!store?.session) return;
    store.sleep();
    if (isInVain) this.#halt();
    queueMicrotask(() => {
      this.wake();
      store.refuse(error);
    });
  };

  #halt(): void {
    this.#isHalted = true;
    this.#kept = null;
  }

  /** Renders the views of this board's own store, or of a stand-in. */
  #layOut(store: Store | null, stage: Stage | null): void {
    const { language } = this;
    const refusal = this.failure ?? store?.refusal;
    const enlargement = store && enlargementOf(this.element, store.standalone);
    if (store) store.presenting = enlargement !== null;
    const placeholder = html`<div class="placeholder"><slot></slot></div>`;
    let content: unknown = this.#kept ? noChange : placeholder;
    if (isAwake(store) && stage) {
      const isOwn = store === this.store;
      content = [root(store, stage), isOwn ? this.#announcer.region : placeholder];
      this.#kept = { classes: `${arrangement(store, stage)} ${isOwn ? "" : "reserved"}`, language };
    } else if (refusal && !(store?.problem && this.#kept)) {
      content = html`${notice((store?.words ?? this.words()).refusal(refusal))}<slot></slot>`;
      this.#kept = { classes: "empty", language };
    }
    renderShell(this.shadow, {
      classes: `${this.#kept?.classes ?? "empty"} ${this.isDark ? "dark" : ""}`,
      language,
      enlargement,
      content,
      onKey: (event) => this.key(event),
      onRecolour: () => this.refresh(),
    });
  }

  readonly #reserveRoom = (): void => {
    if (this.store || this.failure || !this.element.isConnected) return;
    withStandIn(this.element, this.language, (store, stage) => this.#layOut(store, stage));
  };

  #use(): void {
    this.#wasFocused = true;
    if (!this.store?.problem || this.store.session) return;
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
    this.store.visible = this.#isNear;
    this.stage = new Stage(this.store);
    new Gestures(this.store, this.stage);
    guardTaps(this.element);
    return this.store;
  }

  #approach(entry: IntersectionObserverEntry | undefined): void {
    const wasNear = this.#isNear;
    this.#isNear = entry?.isIntersecting ?? false;
    if (this.#isNear) this.wake();
    if (this.store) this.store.visible = this.#isNear;
    if (wasNear) this.#sleepIfFar();
    this.changed();
  }

  /** Gives back the canvases and the search, but keeps the markup. The page needs its own boards awake. */
  #sleepIfFar(): void {
    const { store } = this;
    if (!isAwake(store) || this.#isNear || this.#isPrinting || this.afterRender) return;
    // Events that are due need the search.
    this.tell();
    this.stage?.stop();
    // A question that is half answered would not come back.
    if (store.mode.isSteppable || !this.#wasFocused) store.sleep();
  }

  /** Waits a moment, since moving an element also removes it. */
  #sleepIfRemoved(): void {
    if (this.element.isConnected) return;
    setTimeout(() => {
      if (this.element.isConnected || !this.store) return;
      this.store.visible = this.#isNear = false;
      this.store.sleep();
      this.stage?.stop();
      this.#kept = null;
      this.render();
    });
  }

  /** The detail is made only if someone reads it, since a problem can hold a great many walls. */
  #dispatch(type: string, make: () => unknown): void {
    const event = new CustomEvent(`bfs-${type}`, { bubbles: true, composed: true });
    let detail: unknown;
    Object.defineProperty(event, "detail", { get: () => (detail ??= make()) });
    this.element.dispatchEvent(event);
  }
}
