import { html, LitElement, nothing } from "lit";
import { controllerOf } from "../../../../element/controller";
import { Homework, isRefusal, type Refusal, type StudentWork, start } from "../../../../engine/wasm";
import { type Language, languageOf, PAGE_WORDS } from "../../../../locales";
import type { Response } from "../../../../model/session";
import { SHARED_STYLES } from "../../../../styles";
import pageStyles from "../../../../styles/page.css";
import { button, type Markup } from "../../../../widgets";
import { addStyles } from "../../../common/styles";
import screenStyles from "../screen.css";
import { type ExerciseWords, exerciseWords, wordRefusal } from "../words";
import { Progress } from "./progress";
import { showQuestion } from "./question";
import { handIn, welcome, whoseWork } from "./student-views";

/** The whole page, when its link is homework. It has none of the page's tools, since each would lead to the answers. */
export class StudentPage extends LitElement {
  readonly board = document.createElement("bfs-board");
  language: Language;
  homework: Homework | null = null;
  progress: Progress | null = null;
  work: StudentWork | null = null;
  /** The question on the board. There is none before the name is given, and on the page with the receipt. */
  shown: number | null = null;
  isStored = true;
  /** Work that was begun in this browser under the name that was typed. It may be a namesake's. */
  begunBefore: StudentWork | null = null;
  #refusal: Refusal | null = null;
  /** Where the focus goes once the next screen is drawn. */
  #focus: (() => HTMLElement | null | undefined) | null = null;

  constructor(private readonly link: string) {
    super();
    this.language = languageOf(new URLSearchParams(link).get("lang") ?? navigator.language);
  }

  get words(): ExerciseWords {
    return exerciseWords(this.language, this.homework?.terms.board);
  }

  get heading(): string {
    return this.homework?.terms.title || this.words.untitled;
  }

  start(): void {
    addStyles(SHARED_STYLES + pageStyles + screenStyles);
    addEventListener("hashchange", () => location.reload());
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.requestUpdate());
    document.body.append(this);
    this.#attempt(() => {
      start();
      const { inHand } = this.#openHomework();
      if (inHand) this.goOn(inHand);
    });
  }

  /** If there is work under this name, the student is first asked whether it is theirs. */
  begin(name: string): void {
    this.#attempt(() => {
      this.begunBefore = this.progress?.of(name) ?? null;
      if (!this.begunBefore) this.goOn(this.homework?.begin(name));
    });
  }

  goOn(work: StudentWork | undefined): void {
    this.begunBefore = null;
    this.#keep(work);
    this.show(work?.answers.length ?? 0);
  }

  leave(): void {
    this.progress?.hold(null);
    this.work = this.shown = null;
    this.#focus = () => this.querySelector("input");
    this.requestUpdate();
  }

  /** Past the last question is the receipt. */
  show(nth: number): void {
    const { work } = this;
    if (!work) return;
    const count = work.questions.length;
    this.shown = nth < count ? nth : null;
    const isFinished = work.answers.length === count;
    const onward = {
      label: () => (isFinished ? this.words.toReceipt : this.words.next),
      act: () => this.show(work.answers.length),
    };
    if (nth < count)
      showQuestion(this.board, { work, nth, onward, words: () => this.words, answer: (given) => this.#answer(given) });
    this.#focus = () => this.#firstControl();
    this.requestUpdate();
  }

  #openHomework(): Progress {
    this.homework = new Homework(this.link);
    this.progress = new Progress(this.homework);
    return this.progress;
  }

  #firstControl(): HTMLElement | null | undefined {
    const { work, shown } = this;
    if (!work || shown === null) return this.querySelector("h2");
    const isPicking = work.questions[shown]?.topic.kind === "layer" && !work.answers[shown];
    const controller = controllerOf(this.board);
    controller.render();
    return controller.shadow.querySelector(isPicking ? ".surface" : ".actions :is(input, button)");
  }

  #answer({ squares = [], enqueued, distance }: Response): void {
    const { homework, work, shown } = this;
    if (!homework || !work || shown === null) return;
    // If another tab has answered this question already, that answer stands.
    const latest = this.progress?.of(work.name) ?? work;
    this.#keep(latest.answers.length > shown ? latest : homework.answer(work.receipt, squares, enqueued, distance));
    this.show(shown);
  }

  #keep(work: StudentWork | undefined): void {
    if (!work) return;
    this.work = work;
    this.isStored = this.progress?.keep(work) ?? false;
  }

  #attempt(action: () => void): void {
    this.#refusal = null;
    try {
      action();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.#refusal = error;
    }
    this.requestUpdate();
  }

  #screen(): Markup {
    const { homework, work, shown } = this;
    const refusal = this.#refusal
      ? html`<div class="notice"><p role="alert">${wordRefusal(this.#refusal, this.language)}</p></div>`
      : nothing;
    if (!homework) return html`<div class="letter">${refusal}</div>`;
    if (!work) return welcome(this, homework.terms, refusal);
    return html`${whoseWork(this, work, homework.terms)}${shown === null ? handIn(this, work) : this.board}`;
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): Markup {
    const others = (Object.keys(PAGE_WORDS) as Language[]).filter((language) => language !== this.language);
    const switchTo = (language: Language): void => {
      this.language = language;
      this.requestUpdate();
    };
    return html`<header class="row"><h1>${this.heading}</h1>
        ${others.map((language) => html`<span class="push" lang=${language}>${button(PAGE_WORDS[language]().name, () => switchTo(language), "quiet")}</span>`)}
      </header>
      <main>${this.#screen()}</main>`;
  }

  protected override updated(): void {
    const root = document.documentElement;
    if (this.board.lang !== this.language) root.lang = this.board.lang = this.language;
    root.className = `themed ${controllerOf(this.board).isDark ? "dark" : ""}`;
    document.title = this.heading;
    this.#focus?.()?.focus({ preventScroll: true });
    this.#focus = null;
  }
}
