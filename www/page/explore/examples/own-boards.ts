// The list of the boards that the user has made.
import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import type { Palette } from "../../../scene/palette";
import { button, iconButton, type Markup } from "../../../widgets";
import { documentOf, type KeptBoard } from "../../common/boards";
import type { Page } from "../../common/feature";
import { EXPLORE } from "../../common/route";
import { thumbnail } from "./thumbnail";

/** One row of a wide screen. */
const SHOWN_AT_FIRST = 6;

export class OwnBoards {
  #showsAll = false;
  #deleted: KeptBoard[] = [];

  constructor(private readonly page: Page) {}

  view(palette: Palette): Markup {
    const { page } = this;
    const words = page.words.gallery;
    const boards = page.boards.all();
    if (boards.length === 0 && this.#deleted.length === 0) return nothing;
    const shown = this.#showsAll ? boards : boards.slice(0, SHOWN_AT_FIRST);
    const showAll = (): void => {
      this.#showsAll = true;
      page.changed();
    };
    return html`<div class="row"><h3 class="heading">${words.own}</h3>
        ${shown.length < boards.length ? button(words.showAll(boards.length), showAll, "small") : nothing}
        ${this.#deleted.length > 0 ? button(words.bringBack, () => this.#bringBack(), "small") : nothing}</div>
      <div class="cards">${shown.map((board) => guard([board.id, board.changed, palette.paper, page.language], () => this.#card(board, palette)))}</div>
      <h3 class="heading">${words.title}</h3>`;
  }

  #card(board: KeptBoard, palette: Palette): Markup {
    const { page } = this;
    const doc = documentOf(board.link);
    if (!doc) return nothing;
    const { problem, view } = doc;
    const name = page.words[problem.board];
    const time = new Date(board.changed).toLocaleString(page.language, { dateStyle: "medium", timeStyle: "short" });
    const when = board.isFromVersion1 ? "" : time;
    const open = (): void => {
      page.open(EXPLORE);
      page.visit(problem, { at: view.at, notes: view.notes });
    };
    const remove = (): void => {
      this.#deleted.push(board);
      page.boards.remove(board);
      page.changed();
    };
    return html`<div class="own-board">
      <button type="button" class="card" @click=${open}>${thumbnail(problem, palette)}
        <span><b>${name}</b> <span class="muted">${when}</span></span></button>
      ${iconButton("close", page.words.gallery.remove(`${name} ${when}`.trim()), remove)}
    </div>`;
  }

  #bringBack(): void {
    const board = this.#deleted.pop();
    if (board) this.page.boards.putBack(board);
    this.page.changed();
  }
}
