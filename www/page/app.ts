import { html, LitElement, nothing } from "lit";
import { controllerOf } from "../element/controller";
import { start, type View } from "../engine/wasm";
import { type Language, PAGE_WORDS } from "../locales";
import type { PageWords } from "../locales/types";
import type { Store } from "../model/store";
import { SHARED_STYLES } from "../styles";
import pageStyles from "../styles/page.css";
import { guardTaps } from "../views/taps";
import type { Markup } from "../widgets";
import type { Page } from "./common/feature";
import { linkNotes } from "./common/link-notes";
import { listenForPastes } from "./common/pasted";
import { EXPLORE, type Opened, type Route } from "./common/route";
import { addStyles } from "./common/styles";
import { unsavedWarning, watchUnsaved } from "./common/unsaved";
import { dialog, showDialog } from "./dialog";
import { announcePlace, header } from "./header";
import { talkToParent } from "./iframe";
import { LanguageChoice } from "./language";
import { Navigation } from "./navigation";
import { Screens } from "./screens";

/** The frame of the page: the header, the open place, and the dialog. */
export class App extends LitElement implements Page {
  /** Explore's board. It stays in the document, so that it is as it was left. */
  readonly #board = document.createElement("bfs-board");
  readonly #controller = controllerOf(this.#board);
  readonly #languages = new LanguageChoice(this.#board);
  readonly #screens = new Screens(this);
  readonly #navigation: Navigation;
  #showsBoard = true;
  #announced: Opened | undefined;
  #remeasure = (): void => {};

  constructor(private readonly tag: HTMLScriptElement) {
    super();
    this.#navigation = new Navigation({
      controller: this.#controller,
      languages: this.#languages,
      savedLink: tag.dataset.link ?? "",
      leaving: () => this.#screens.leave(),
      arrived: () => this.#screens.follow(),
      changed: () => this.changed(),
    });
  }

  get board(): HTMLElement {
    return this.#screens.place?.board ?? this.#board;
  }

  get store(): Store {
    return controllerOf(this.board).store as Store;
  }

  get boards(): Page["boards"] {
    return this.#navigation.boards;
  }

  get language(): Language {
    return this.#languages.present;
  }

  get words(): PageWords {
    return PAGE_WORDS[this.language]();
  }

  get route(): Route {
    return this.#navigation.route;
  }

  get address(): Page["address"] {
    return this.#navigation.address;
  }

  get script(): string {
    return this.tag.text;
  }

  get savedTitle(): string {
    return this.tag.dataset.title ?? "";
  }

  get isAsking(): boolean {
    return this.#navigation.isAsking;
  }

  start(): void {
    addStyles(SHARED_STYLES + pageStyles);
    document.documentElement.lang = this.language;
    try {
      start();
    } catch {
      // The element says what is missing, in the link's language.
      this.#board.lang = new URLSearchParams(location.hash.slice(1)).get("lang") ?? this.language;
      document.body.appendChild(document.createElement("main")).append(this.#board);
      return;
    }
    document.body.append(this);
    this.#navigation.start();
    this.performUpdate();
    this.#remeasure = talkToParent(this.#board);
    this.#controller.afterRender = () => this.#boardChanged();
    watchUnsaved(() => this.changed());
    guardTaps(document);
    listenForPastes((pasted) => !this.#navigation.isEmbedded && this.#screens.deliver(pasted));
    document.addEventListener("keydown", (event) => this.#key(event));
  }

  changed(): void {
    this.requestUpdate();
  }

  chooseLanguage(language: Language): void {
    this.#languages.choose(language);
    this.changed();
  }

  open(name: string, detail = "", { replaces = false } = {}): void {
    this.store.playback.pause();
    const isSamePlace = replaces && name === this.route.place.name;
    this.#navigation.open(name, detail, replaces);
    // Only its address has changed, so the page keeps its scroll and its focus.
    if (isSamePlace) this.#announced = this.route.place;
    this.#screens.follow();
  }

  closeDialog(): void {
    this.#navigation.route = { ...this.route, dialog: null };
    this.#screens.follow();
  }

  visit(problem: unknown, view: Partial<View> = {}): boolean {
    return this.#navigation.visit(problem, view);
  }

  setAsking(isAsking: boolean): void {
    this.#navigation.isAsking = isAsking;
    this.store.changed();
  }

  offers(text: string): Markup {
    return this.#screens.offers(text);
  }

  #boardChanged(): void {
    this.#screens.place?.boardChanged?.();
    this.#navigation.keepUp();
    // A step changes nothing around the board, unless a screen says so.
    if (!this.store.playback.playing || this.#controller.isDark !== document.documentElement.matches(".dark"))
      this.changed();
  }

  #key(event: KeyboardEvent): void {
    // Letters and digits work only in the board, so that dictation cannot set them off from elsewhere.
    const isLetter = /^[^ ?]$/.test(event.key) && !event.ctrlKey && !event.metaKey;
    const isForBoard = this.#showsBoard && !this.route.dialog && !isLetter;
    if (isForBoard && !event.composedPath().includes(this.board)) controllerOf(this.board).key(event);
  }

  /** The page is styled as a whole, so it has no shadow tree. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): Markup {
    const navigation = this.#navigation;
    const { isEmbedded } = navigation;
    const isExploring = this.route.place.name === EXPLORE;
    const { body, below, classes, showsBoard } = this.#screens.place?.view() ?? { showsBoard: isExploring };
    this.#showsBoard = showsBoard === true || this.board !== this.#board;
    this.#board.hidden = !showsBoard;
    const dismissNotes = (): void => {
      navigation.linkNotes = { ignored: [], repairs: [] };
      this.changed();
    };
    return html`${isEmbedded ? nothing : header(this)}
      ${this.route.dialog ? nothing : unsavedWarning(this.language)}
      <main class=${classes ?? ""}>
        ${isEmbedded ? html`<h1 class="unseen">BFS Board</h1>` : nothing}
        ${isExploring && !isEmbedded ? this.#screens.strips() : nothing}
        ${isExploring ? linkNotes(this, navigation.linkNotes, dismissNotes) : nothing}
        ${body}${this.#board}${below}
      </main>
      ${dialog(this, this.#screens.dialog)}`;
  }

  protected override updated(): void {
    const root = document.documentElement;
    const { place, dialog } = this.#screens;
    if (root.lang !== this.language) root.lang = this.language;
    root.classList.add("themed");
    root.classList.toggle("dark", this.#controller.isDark);
    root.classList.toggle("embedded", this.#navigation.isEmbedded);
    root.classList.toggle("scrolls", !this.#showsBoard);
    showDialog(this, dialog !== undefined);
    if (place && this.#announced !== this.route.place) {
      announcePlace(this, this.#announced);
      this.#announced = this.route.place;
    }
    place?.rendered?.();
    dialog?.rendered?.();
    this.#navigation.keepUp();
    this.#remeasure();
  }
}
