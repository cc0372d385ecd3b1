import { html, LitElement, nothing } from "lit";
import * as v from "valibot";
import { controllerOf } from "../element/controller";
import { checkProblem, type Format, isRefusal, type Repair, readLink, start, type View } from "../engine/wasm";
import { type Language, languageOf, PAGE_WORDS } from "../locales";
import type { PageWords } from "../locales/types";
import { type BoardDocument, EXPLORING } from "../model/document";
import type { Store } from "../model/store";
import { SHARED_STYLES } from "../styles";
import pageStyles from "../styles/page.css";
import { guardTaps } from "../views/taps";
import { iconButton, type Markup } from "../widgets";
import { Address } from "./address";
import { Preference } from "./common/records";
import { unsavedWarning, watchUnsaved } from "./common/unsaved";
import type { Dialogs } from "./dialogs";
import { FIRST_BOARDS } from "./explore/examples/list";
import { caseStrip } from "./explore/input/cases";
import { inputDialog } from "./explore/input/dialog";
import { Inbox } from "./explore/input/inbox";
import { NoteDesk } from "./explore/notes/desk";
import noteStyles from "./explore/notes/notes.css";
import { isFirstScreen, Opening } from "./explore/opening/opening";
import { header } from "./header";
import { talkToParent } from "./iframe";
import { fragmentOf } from "./link";
import { repairNote } from "./link-notes";
import type { DialogName, Page } from "./page";
import checkStyles from "./practice/check/check.css";
import { Checkup } from "./practice/check/checkup";
import { wasOpenBeforeReload } from "./practice/check/draft";
import { revealLitLine } from "./practice/check/editor";
import { listenForPrograms } from "./practice/check/receive";
import { Telling } from "./practice/check/telling";
import { checkScreen } from "./practice/check/views";
import { Shelf } from "./shelf";
import { isHomework } from "./teach/exercises/homework/link";

const storedLanguage = new Preference("language", v.pipe(v.string(), v.transform(languageOf)));

/** One <bfs-board> with a header around it, or alone when it is embedded. */
export class App extends LitElement implements Page {
  readonly board = document.createElement("bfs-board");
  readonly #controller = controllerOf(this.board);
  readonly #address = new Address({
    fragment: () => this.#fragment(),
    state: () => this.#shelf?.save() ?? {},
    onNavigate: () => {
      this.openDialog(null);
      // Back changes the board, and leaves the language that the reader has chosen since.
      this.#openLink(this.#address.state === null ? null : this.#chosenLanguage);
    },
  });
  /** Absent where the board is embedded. */
  #shelf: Shelf | undefined;
  readonly #inbox = new Inbox(this);
  readonly #telling = new Telling(this);
  #checkup: Checkup | null = null;
  #dialogs: Dialogs | undefined;
  #dialog: DialogName | null = null;
  #notes: NoteDesk | undefined;
  #opening: Opening | undefined;
  #isEmbedded = false;
  /** By the switch in the header. It holds for links that name none. */
  #chosenLanguage: Language | null = null;
  /** The keys of the link that this version does not know. */
  #ignored: string[] = [];
  #repairs: Repair[] = [];
  #shown: unknown[] = [];
  #remeasure = (): void => {};

  constructor(private readonly tag: HTMLScriptElement) {
    super();
  }

  get store(): Store {
    return this.#controller.store as Store;
  }

  get checkup(): Checkup {
    this.#checkup ??= new Checkup(this);
    return this.#checkup;
  }

  get dialog(): DialogName | null {
    return this.#dialog;
  }

  get language(): Language {
    return languageOf(this.board.lang || navigator.language);
  }

  get words(): PageWords {
    return PAGE_WORDS[this.language]();
  }

  get script(): string {
    return this.tag.text;
  }

  get pastedFormat(): Format | undefined {
    return this.#inbox.shown?.paste.cases?.format();
  }

  start(): void {
    const styleSheet = new CSSStyleSheet();
    styleSheet.replaceSync(SHARED_STYLES + pageStyles + checkStyles + noteStyles);
    document.adoptedStyleSheets = [styleSheet];
    document.documentElement.lang = this.language;
    try {
      start();
    } catch {
      // The element says what is missing, in the link's language.
      this.board.lang = new URLSearchParams(this.#address.present).get("lang") ?? this.language;
      document.body.appendChild(document.createElement("main")).append(this.board);
      return;
    }
    document.body.append(this);
    this.#openLink(null);
    this.#keepBoards();
    watchUnsaved(() => this.changed());
    guardTaps(document);
    this.#remeasure = talkToParent(this.board);
    this.#notes = new NoteDesk(this);
    this.changed();
    this.#controller.afterRender = () => {
      const { playback, problem } = this.store;
      // A step changes nothing around the board, but for the lit line of a program that is checked.
      const shown = [problem, this.store.view, this.#controller.isDark];
      if (!playback.playing || this.checkup.mode || shown.some((part, index) => part !== this.#shown[index]))
        this.changed();
      this.#shown = shown;
      this.#opening?.keepUp();
      this.checkup.keepUp();
      if (!this.#isEmbedded) this.#address.update(playback.playing);
    };
    const takesPastes = (): boolean => !this.#isEmbedded && this.#dialog !== "share" && this.#dialog !== "exercises";
    this.#inbox.listen(takesPastes);
    listenForPrograms(this.checkup, takesPastes);
    if (!this.#isEmbedded && wasOpenBeforeReload()) this.checkup.open();
    document.addEventListener("keydown", (event) => {
      // Letters and digits work only in the board, so that dictation cannot set them off from elsewhere.
      const isLetter = /^[^ ?]$/.test(event.key) && !event.ctrlKey && !event.metaKey;
      if (!this.#dialog && !isLetter && !event.composedPath().includes(this.board)) this.#controller.key(event);
    });
  }

  changed(): void {
    this.requestUpdate();
  }

  chooseLanguage(language: Language): void {
    this.board.lang = this.#chosenLanguage = language;
    storedLanguage.set(language);
  }

  openDialog(name: DialogName | null): void {
    if (name && name !== "input" && !this.#dialogs) {
      this.#loadDialogs().then(() => this.openDialog(name));
      return;
    }
    this.#dialog = name;
    if (name) this.store.playback.pause();
    this.#dialogs?.switchTo(name);
    this.#updateNow();
  }

  async copyAsInput(): Promise<void> {
    await this.#loadDialogs();
    this.openDialog("share");
    this.#dialogs?.sharing?.update({ form: "judge" });
  }

  openNotes(): void {
    this.openDialog(null);
    this.#notes?.open();
  }

  ask(): void {
    this.#opening ??= new Opening(this);
    this.#opening.ask();
  }

  visit(problem: unknown, kept: Partial<View> = {}): boolean {
    const { store } = this;
    this.#opening?.stop();
    store.playback.pause();
    return store.attempt(() => store.replaceWith(problem, { ...EXPLORING, notes: "", ...kept }));
  }

  async #loadDialogs(): Promise<void> {
    const { Dialogs } = await import("./dialogs");
    this.#dialogs ??= new Dialogs(this, this.#address, this.tag.dataset.title ?? "");
  }

  /** From here on, what is made on the page outlasts a reload, and a replaced board is one Back away. */
  #keepBoards(): void {
    const { store } = this;
    store.onReplace = (left) => {
      this.#controller.stage?.viewport.fit();
      if (!this.#isEmbedded) this.#address.push(fragmentOf(left));
    };
    if (this.#isEmbedded) return;
    this.#shelf = new Shelf(store.history);
    this.#shelf.restore(this.#address.state);
  }

  #fragment(): string {
    const doc = this.store.document;
    return doc ? fragmentOf(doc) : "";
  }

  /** A saved page carries its link inside, and one in the address comes before it. */
  #openLink(language: Language | null): void {
    const { present, misplaced } = this.#address;
    const text = present || misplaced || this.tag.dataset.link;
    if (isHomework(text)) {
      // Homework is a page of its own, which is chosen at the start.
      this.#address.hold();
      location.reload();
      return;
    }
    // How a refusal is shown is read even from a link that is refused.
    const loose = new URLSearchParams(text);
    this.#isEmbedded = loose.has("embed");
    this.#opening?.stop();
    try {
      const link = readLink(misplaced || `#${text ?? ""}`);
      this.#ignored = link.ignored;
      this.#repairs = link.repairs;
      this.#isEmbedded = link.surface === "embed";
      this.#show({
        problem: text ? link.problem : checkProblem(FIRST_BOARDS.knight),
        view: { ...link.view, lang: language ?? link.view.lang },
      });
      // A reload of the first screen, or Back to it, finds there the link that the page itself has written.
      if (!text || (this.#address.state !== null && !this.#isEmbedded && isFirstScreen(link))) this.ask();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const view = { ...readLink(this.#isEmbedded ? "embed" : "").view, lang: loose.get("lang") };
      if (!this.#controller.store) this.#show({ problem: checkProblem(FIRST_BOARDS.knight), view });
      this.store.refuse(error);
    }
    if ((present || misplaced) && language === null) this.#address.hold();
    this.#updateNow();
  }

  #show({ problem, view }: BoardDocument): void {
    const stored = this.#isEmbedded ? null : storedLanguage.get();
    const lang = view.lang ?? this.#chosenLanguage ?? stored ?? null;
    // A board takes its language from the nearest `lang`.
    if (lang === null) this.board.removeAttribute("lang");
    else this.board.lang = lang;
    this.#controller.show({ problem, view: { ...view, lang } });
    this.store.standalone = !this.#isEmbedded;
  }

  #linkNotes(): Markup {
    const ignored = this.#ignored.length > 0 ? this.words.ignored(this.#ignored.slice(0, 10).join(", ")) : "";
    const notes = `${repairNote(this.#repairs, this.language)} ${ignored}`.trim();
    if (!notes) return nothing;
    const dismiss = (): void => {
      this.#ignored = [];
      this.#repairs = [];
      this.changed();
    };
    return html`<div class="strip row"><p class="sentence" role="status">${notes}</p>
      ${iconButton("close", this.store.words.dismiss, dismiss, { style: "quiet push" })}</div>`;
  }

  #openedDialog(name: DialogName): Markup {
    const close = (): void => this.openDialog(null);
    const content = name === "input" ? inputDialog(this, this.#inbox) : this.#dialogs?.view(name);
    return html`<div class="stack ${name}">
      <div class="row"><h2 id="dialog-title">${this.words[name].title}</h2>
        ${iconButton("close", this.store.words.close, close, { style: "quiet push" })}</div>
      ${unsavedWarning(this.language)}${content}
    </div>`;
  }

  #updateNow(): void {
    this.requestUpdate();
    this.performUpdate();
  }

  /** The page is styled as a whole, so it has no shadow tree. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): Markup {
    const name = this.#dialog;
    const onClose = (event: Event): void => {
      if (!(event.target as HTMLDialogElement).open && this.#dialog) this.openDialog(null);
    };
    const onBackdrop = ({ target, currentTarget, clientX: x, clientY: y }: MouseEvent): void => {
      // A press on the dialog's own scrollbar has the same target as one on the backdrop.
      const { left, right, top, bottom } = (currentTarget as Element).getBoundingClientRect();
      if (target === currentTarget && (x < left || x > right || y < top || y > bottom)) this.openDialog(null);
    };
    const screen = checkScreen(this, this.checkup);
    return html`${this.#isEmbedded ? nothing : header(this)}
      <main class=${screen.classes}>
        ${this.#isEmbedded ? html`<h1 class="unseen">BFS Board</h1>` : caseStrip(this, this.#inbox)}
        ${this.#isEmbedded ? nothing : this.#telling.strip(this.checkup.words)}
        ${name ? nothing : unsavedWarning(this.language)}
        ${this.#linkNotes()}${screen.before}${this.board}${screen.after}
      </main>
      <dialog aria-labelledby="dialog-title" @close=${onClose} @mousedown=${onBackdrop}>${name ? this.#openedDialog(name) : nothing}</dialog>`;
  }

  protected override updated(): void {
    const { documentElement: root, body } = document;
    if (root.lang !== this.language) root.lang = this.language;
    root.className = `themed ${this.#controller.isDark ? "dark" : ""} ${this.#isEmbedded ? "embedded" : ""}`;
    const dialog = this.querySelector("dialog");
    if (this.#dialog && !dialog?.open) dialog?.showModal();
    if (!this.#dialog && dialog?.open) {
      dialog.close();
      // On a phone the button that opened it has folded away.
      if (document.activeElement === body) this.querySelector<HTMLElement>(".menu")?.focus();
    }
    revealLitLine(this);
    this.#notes?.render();
    this.#remeasure();
  }
}
