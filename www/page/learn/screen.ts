// Learn: one chapter at a time, named by the detail in the address.
import { controllerOf } from "../../element/controller";
import { checkView } from "../../engine/wasm";
import type { Content, Page, Screen } from "../common/feature";
import { CHAPTER_NAMES, CHAPTERS } from "./chapters";
import styles from "./learn.css";
import { chapterView } from "./view";
import { type ChapterName, LEARN_WORDS } from "./words";

export class LearnScreen implements Screen {
  readonly styles = styles;
  /** Each chapter keeps its board, so a quiz or an edit is still there after a look at a task. */
  readonly #boards = new Map<ChapterName, HTMLElement>();
  #name: ChapterName = "layers";

  constructor(private readonly page: Page) {}

  get board(): HTMLElement {
    return this.#boards.get(this.#name) ?? this.#makeBoard();
  }

  enter(detail: string): void {
    this.#name = CHAPTER_NAMES.find((name) => name === detail) ?? "layers";
    controllerOf(this.board).wake();
  }

  leave(): void {
    controllerOf(this.board).store?.playback.pause();
  }

  view(): Content {
    if (this.board.lang !== this.page.language) this.#followLanguage();
    return { body: chapterView(this.page, this.#name, this.board) };
  }

  #followLanguage(): void {
    if (CHAPTERS[this.#name].hasTitles) this.#makeBoard();
    else this.board.lang = this.page.language;
  }

  #makeBoard(): HTMLElement {
    const { language } = this.page;
    const { problem, view, tool } = CHAPTERS[this.#name];
    const board = Object.assign(document.createElement("bfs-board"), { lang: language });
    board.classList.toggle("two-searches", "versus" in view);
    const controller = controllerOf(board);
    // Share and the keys need the board awake, even while it is scrolled out of view.
    controller.afterRender = () => {};
    controller.show({ problem: problem(LEARN_WORDS[language]), view: checkView(view) });
    if (tool) controller.store?.editor.choose(tool);
    this.#boards.set(this.#name, board);
    return board;
  }
}
