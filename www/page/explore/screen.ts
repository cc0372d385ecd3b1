import { html, nothing } from "lit/html.js";
import { controllerOf } from "../../element/controller";
import type { BoardName } from "../../engine/wasm";
import { button, choice, type Markup } from "../../widgets";
import { documentOf } from "../common/boards";
import type { Content, Page, Screen } from "../common/feature";
import { FIRST_BOARDS } from "../common/first-boards";
import { addStyles } from "../common/styles";
import noteStyles from "./notes/notes.css";
import { NotePanel } from "./notes/panel";
import { Question, type QuestionState } from "./question/mode";
import questionStyles from "./question/question.css";

export class ExploreScreen implements Screen {
  readonly styles = noteStyles;
  readonly #notes: NotePanel;
  readonly #question: QuestionState = { hasAsked: false, showsTools: false };

  constructor(private readonly page: Page) {
    this.#notes = new NotePanel(page);
    addStyles(questionStyles, controllerOf(page.board).shadow);
    page.store.exploreWith((store, session) => new Question(page, this.#question, store, session));
  }

  enter(detail: string): void {
    if (detail === "notes") this.#notes.open();
  }

  leave(): void {
    this.#notes.close();
  }

  view(): Content {
    return { body: this.page.store.standalone ? this.#boardSwitch() : nothing, showsBoard: true };
  }

  rendered(): void {
    this.#notes.render();
  }

  /** Once the search has been seen, the question is not asked again. A walk does not show it. */
  boardChanged(): void {
    const { page } = this;
    const { mode, view } = page.store;
    this.#question.hasAsked ||= page.isAsking;
    this.#question.showsTools &&= page.isAsking;
    const isWalking = view.quiz === "walk" && !mode?.isSteppable;
    if (page.isAsking && !isWalking && !(mode instanceof Question && mode.asks)) page.setAsking(false);
  }

  #boardSwitch(): Markup {
    const { page } = this;
    const { store, words } = page;
    const kinds = (Object.keys(FIRST_BOARDS) as BoardName[]).map((kind) => [kind, words[kind]] as const);
    return html`<div class="row board-switch">
      ${choice(words.board, kinds, store.problem?.board, (kind) => this.#switchTo(kind ?? "knight"))}
      ${button(words.gallery.title, () => page.open("examples"), "quiet")}
    </div>`;
  }

  /** Shows the board of that kind that this tab showed last, or else the one that the user made last. */
  #switchTo(kind: BoardName): void {
    const { page } = this;
    const { store } = page;
    if (kind === store.problem?.board) return;
    const [made] = page.boards.allOf(kind);
    const last = store.history.latest.get(kind) ?? (made && documentOf(made.link));
    page.visit(last?.problem ?? FIRST_BOARDS[kind], last && { at: last.view.at, notes: last.view.notes });
    page.setAsking(!last?.view.notes);
  }
}
