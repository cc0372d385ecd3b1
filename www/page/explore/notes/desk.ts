import { live } from "lit/directives/live.js";
import { html, nothing, render } from "lit/html.js";
import { controllerOf } from "../../../element/controller";
import { EXPLORING } from "../../../model/document";
import type { Stage } from "../../../stage/stage";
import { choice, iconButton, type Markup } from "../../../widgets";
import type { Page } from "../../page";
import { noteList } from "./list";
import { Notebook, type Scope } from "./notebook";
import { drawWithRightButton, type NoteTools, noteTools } from "./tools";
import { NOTE_WORDS, type NoteWords } from "./words";

/** The engine refuses a longer remark. */
const MOST_CHARACTERS = 500;

/** The page's tools for writing notes. They lie in a slot of the board, since an embedded board only shows notes. */
export class NoteDesk {
  readonly #notebook: Notebook;
  readonly #tools: NoteTools;
  #isOpen = false;

  /** The board must be awake. */
  constructor(private readonly page: Page) {
    this.#notebook = new Notebook(page.store);
    this.#tools = noteTools(this.#notebook);
    drawWithRightButton(page.store, controllerOf(page.board).stage as Stage, this.#notebook, this.#tools.arrow);
  }

  render(): void {
    const { store, board, language } = this.page;
    render(this.#isOpen && store.standalone && store.isEditable ? this.#panel(NOTE_WORDS[language]) : nothing, board);
  }

  /** In a mode that cannot be edited, it leaves that mode first. */
  open(): void {
    const { store } = this.page;
    if (!store.isEditable) store.configure(EXPLORING);
    this.#open(true);
  }

  #open(isOpen: boolean): void {
    const { store, board } = this.page;
    this.#isOpen = isOpen;
    this.#notebook.scope = "step";
    store.playback.pause();
    store.editor.borrow(isOpen ? this.#tools.mark : null);
    this.render();
    controllerOf(board).render();
    // The way here was through Share, which on a phone has folded into the menu.
    const heirs = document.querySelectorAll<HTMLElement>(
      isOpen ? ".note-tools textarea" : "header .menu, .opens-share",
    );
    for (const heir of heirs) heir.focus();
  }

  #panel(text: NoteWords): Markup {
    const { store } = this.page;
    const notebook = this.#notebook;
    const scopes = (["step", "always"] as const).map((scope) => [scope, text.scope[scope]] as const);
    const tools = (["mark", "arrow"] as const).map((name) => [name, text.tools[name]] as const);
    const tool = tools.find(([name]) => this.#tools[name] === store.editor.borrowed)?.[0];
    const setScope = (scope: Scope): void => {
      notebook.scope = scope;
      store.changed();
    };
    const write = (event: Event): void => notebook.write((event.target as HTMLTextAreaElement).value);
    const closeOnEscape = (event: KeyboardEvent): void => {
      if (event.key === "Escape" && !event.isComposing) this.#open(false);
    };
    return html`<div slot="note-tools" class="note-tools stack" role="group" aria-label=${text.open} @keydown=${closeOnEscape}>
      <div class="asking"><div class="row">
        ${choice(text.scope.label, scopes, notebook.scope, setScope)}
        ${choice(text.tools.label, tools, tool, (name) => store.editor.borrow(this.#tools[name ?? "mark"]))}</div>
        ${iconButton("close", store.words.close, () => this.#open(false), { style: "quiet" })}
      </div>
      <textarea rows="2" maxlength=${MOST_CHARACTERS} aria-label=${text.remark} placeholder=${text.remark}
        .value=${live(notebook.note.text ?? "")} @focus=${() => store.playback.pause()} @input=${write}></textarea>
      <p class="muted">${text.hints[tool ?? "arrow"]}</p>
      ${noteList(store, notebook, text)}
    </div>`;
  }
}
