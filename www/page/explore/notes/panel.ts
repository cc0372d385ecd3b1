import { live } from "lit/directives/live.js";
import { html, nothing, render } from "lit/html.js";
import { controllerOf } from "../../../element/controller";
import { EXPLORING } from "../../../model/document";
import type { Stage } from "../../../stage/stage";
import { button, choice, iconButton, type Markup } from "../../../widgets";
import type { Page } from "../../common/feature";
import { EXPLORE } from "../../common/route";
import { noteList } from "./list";
import { drawWithRightButton, type NoteTools, noteTools } from "./tools";
import { NOTE_WORDS, type NoteWords } from "./words";
import { NoteWriter, type Scope } from "./writer";

/** The engine refuses a longer remark. */
const MOST_CHARACTERS = 500;

/** The page's tools for writing notes. They lie in a slot of the board, since an embedded board only shows notes. */
export class NotePanel {
  readonly #writer: NoteWriter;
  readonly #tools: NoteTools;
  #isOpen = false;
  #tool: keyof NoteTools = "mark";
  /** The kind of board that was last shown. */
  #kind: string | undefined;

  /** The board must be awake. */
  constructor(private readonly page: Page) {
    this.#writer = new NoteWriter(page.store);
    this.#tools = noteTools(this.#writer);
    drawWithRightButton(page.store, controllerOf(page.board).stage as Stage, this.#writer, this.#tools.arrow);
  }

  render(): void {
    const { store, board, language } = this.page;
    // Another kind of board takes up its own first tool.
    if (this.#isOpen && this.#kind !== store.problem?.board) this.#use(this.#tool);
    render(this.#isOpen && store.standalone && store.isEditable ? this.#panel(NOTE_WORDS[language]) : nothing, board);
  }

  /** In a mode that cannot be edited, it leaves that mode first. */
  open(): void {
    const { store } = this.page;
    if (!store.isEditable) store.configure(EXPLORING);
    this.#isOpen = true;
    this.#writer.scope = "step";
    this.#use("mark");
    // The board may still be hidden behind the place that led here.
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".note-tools textarea")?.focus());
  }

  close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.page.store.editor.borrow(null);
    this.render();
  }

  #use(tool: keyof NoteTools): void {
    const { store } = this.page;
    this.#tool = tool;
    this.#kind = store.problem?.board;
    store.editor.borrow(this.#tools[tool]);
  }

  #panel(text: NoteWords): Markup {
    const { store } = this.page;
    const writer = this.#writer;
    const scopes = (["step", "always"] as const).map((scope) => [scope, text.scope[scope]] as const);
    const tools = (["mark", "arrow"] as const).map((name) => [name, text.tools[name]] as const);
    const tool = tools.find(([name]) => this.#tools[name] === store.editor.borrowed)?.[0];
    const setScope = (scope: Scope): void => {
      writer.scope = scope;
      store.changed();
    };
    const write = (event: Event): void => writer.write((event.target as HTMLTextAreaElement).value);
    const close = (): void => {
      this.page.open(EXPLORE, "", { replaces: true });
      document.querySelector<HTMLElement>(".places [aria-current]")?.focus();
    };
    const closeOnEscape = (event: KeyboardEvent): void => {
      if (event.key === "Escape" && !event.isComposing) close();
    };
    return html`<div slot="note-tools" class="note-tools stack" role="group" aria-label=${text.open} @keydown=${closeOnEscape}>
      <div class="asking"><div class="row">
        ${choice(text.scope.label, scopes, writer.scope, setScope)}
        ${choice(text.tools.label, tools, tool, (name) => this.#use(name ?? "mark"))}</div>
        ${iconButton("close", store.words.close, close, { style: "quiet" })}
      </div>
      <textarea rows="2" maxlength=${MOST_CHARACTERS} aria-label=${text.remark} placeholder=${text.remark}
        .value=${live(writer.note.text ?? "")} @focus=${() => store.playback.pause()} @input=${write}></textarea>
      <div class="asking"><p class="muted">${text.hints[tool ?? "arrow"]}</p>
        ${button(text.slides, () => this.page.open("share", "slides"), "small")}</div>
      ${noteList(this.page, writer, text)}
    </div>`;
  }
}
