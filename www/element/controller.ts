import type { ReactiveController, ReactiveControllerHost } from "lit";
import { html } from "lit/html.js";
import { checkView, expandProblem, type Refusal, type Setup, start } from "../engine/wasm";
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
import { restoreFields } from "../views/widgets";
import { ATTRIBUTES, applyAttributes } from "./attributes";
import { renderShell } from "./shell";
import { type Listener, languageAround, listen, prefersDark, unlisten } from "./surroundings";

/** How near the screen a board must be to work. */
const NEAR = "200px";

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
  #words: { of: string; words: Words } | undefined;
  readonly #news: News[] = [];
  #lastFrame: unknown[] = [];
  readonly #announcer = new Announcer();
  readonly #nearness = new IntersectionObserver((entries) => this.#approach(entries.at(-1)), { rootMargin: NEAR });

  constructor(private readonly element: HTMLElement & ReactiveControllerHost) {
    this.shadow = element.attachShadow({ mode: "open" });
    controllers.set(element, this);
    element.addController(this);
  }

  get language(): Language {
    return languageAround(this.element);
  }

  get isDark(): boolean {
    const theme = this.store?.view.theme ?? this.element.getAttribute("theme");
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
    this.changed();
  }

  /** Brings the board fully up to date, now. A `problem` replaces the one in the attributes. */
  wake(problem?: unknown): Store | null {
    const store = this.store ?? this.#begin();
    if (!store) return null;
    if (!store.session) store.attempt(() => store.wake());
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
    if (this.store && this.element.isConnected && (this.#isUnchecked || this.#isNear)) this.wake();
  }

  hostUpdated(): void {
    this.render();
  }

  render(): void {
    const { store, stage } = this;
    const refusal = this.failure ?? store?.refusal;
    stage?.beforeRender();
    let content: unknown = html`<div class="placeholder"><slot></slot></div>`;
    let classes = "empty";
    if (isAwake(store) && stage) {
      content = [root(store, stage), this.#announcer.region];
      classes = arrangement(store, stage);
    } else if (refusal) content = html`${notice(this.words().refusal(refusal))}<slot></slot>`;
    renderShell(this.shadow, {
      classes: `${classes} ${this.isDark ? "dark" : ""}`,
      language: this.language,
      content,
      onKey: (event) => this.key(event),
      onRecolour: () => this.refresh(),
    });
    if (!refusal) restoreFields(this.shadow);
    if (store?.session) {
      stage?.afterRender();
      this.#announcer.update(store, store.standalone || this.shadow.activeElement !== null);
      this.afterRender?.();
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
    return this.store;
  }

  #approach(entry: IntersectionObserverEntry | undefined): void {
    this.#isNear = entry?.isIntersecting ?? false;
    if (this.#isNear) this.wake();
    if (this.store) this.store.visible = this.#isNear;
    this.changed();
  }

  /** Waits a moment, since moving an element also removes it. */
  #sleepIfRemoved(): void {
    if (this.element.isConnected) return;
    setTimeout(() => {
      if (this.element.isConnected || !this.store) return;
      this.store.visible = this.#isNear = false;
      this.store.sleep();
      this.stage?.stop();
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
