import type { View } from "../../../engine/wasm";
import type { Page } from "../../page";
import { type FileTrouble, textOf } from "./decode";
import { LONGEST_READ_AT_ONCE, LongPaste } from "./long-paste";
import { type Origin, Origins } from "./origins";
import { Paste, type Source } from "./paste";
import { belongsInField } from "./pasting";

/** How many cases are listed at once. */
export const PAGE_OF_CASES = 50;

/** The texts that were pasted, dropped or typed. The one in the dialog need not be the one on the board. */
export class Inbox {
  /** What the dialog shows. */
  draft: Paste;
  /** The text that the last paste or file took the place of. */
  replaced: Source | null = null;
  trouble: { name: string; why: FileTrouble } | null = null;
  /** The first case in the list. */
  listedFrom = 0;
  /** Whether the dialog was opened for its answers, so that a key must not land in the text. */
  isForAnswers = false;
  /** Whether the user asked to say what the symbols of a grid mean. */
  isLegendOpen = false;
  #onBoard: Paste | null = null;
  #dismissed: Origin | undefined;
  /** How squares were named before a chess case changed it. */
  #ownCoordinates: View["coordinates"] | null = null;
  readonly #origins = new Origins();

  constructor(private readonly page: Page) {
    this.draft = this.#read({ text: "" });
    this.replaced = this.#origins.latest?.source ?? null;
  }

  /** The case that the board is, and its paste. */
  get shown(): { paste: Paste; index: number } | null {
    const origin = this.#origins.of(this.page.store.problem);
    if (!origin || origin === this.#dismissed) return null;
    if (this.#onBoard?.source !== origin.source) this.#hold(this.draft, this.#pasteOf(origin.source));
    const paste = this.#onBoard;
    return paste && origin.index < paste.count ? { paste, index: origin.index } : null;
  }

  /** Takes text pasted anywhere but in a field that it suits, and a file dropped anywhere. */
  listen(isOpen: () => boolean): void {
    document.addEventListener("paste", (event) => {
      const [target] = event.composedPath();
      const text = event.clipboardData?.getData("text/plain") ?? "";
      const isField = target instanceof HTMLInputElement && !["checkbox", "range"].includes(target.type);
      const isTyping = target instanceof HTMLTextAreaElement || (target as HTMLElement).isContentEditable;
      if (isOpen() && !isTyping && !(isField && belongsInField(text, target)))
        this.#receive(event, event.clipboardData);
    });
    document.addEventListener("dragover", (event) => isOpen() && event.preventDefault());
    document.addEventListener("drop", (event) => isOpen() && this.#receive(event, event.dataTransfer));
  }

  update(fields: Partial<Pick<Inbox, "isLegendOpen" | "listedFrom">>): void {
    Object.assign(this, fields);
    this.page.changed();
  }

  /** Changes the text in the dialog, or how it is read. */
  edit(changes: Partial<Source>): void {
    this.#show(this.#read({ ...this.draft.source, ...changes }));
  }

  /** Puts another text in the dialog, and keeps the one before at hand. */
  replace(source: Source): void {
    const before = this.draft;
    // A stray word must not push out a text that was read.
    const isWorthKeeping = Boolean(before.cases || before.reading) || (before.source.text !== "" && !this.replaced);
    if (isWorthKeeping && before.source.text !== source.text) this.replaced = before.source;
    this.isLegendOpen = false;
    this.#show(this.#pasteOf(source));
  }

  /** Says whether the file held text. If not, the present text stays. */
  async readFile(file: File): Promise<boolean> {
    const outcome = await textOf(file);
    if ("text" in outcome) this.replace(outcome);
    else this.trouble = { name: file.name, why: outcome.trouble };
    this.page.changed();
    return "text" in outcome;
  }

  open(paste: Paste, index: number): void {
    const { page } = this;
    if (!paste.cases || paste.cases.nothingToSearch(index)) return;
    if (page.visit(paste.cases.setup(index)) && page.store.problem) {
      this.#origins.add(page.store.problem, { source: paste.source, index });
      this.#hold(this.draft, paste);
      this.#nameSquares(paste.isChess);
    }
    page.openDialog(null);
  }

  /** Opens the dialog on the paste that the board came from. */
  showAnswers(paste: Paste, index: number): void {
    this.replace(paste.source);
    this.listedFrom = index - (index % PAGE_OF_CASES);
    this.isForAnswers = true;
    this.page.openDialog("input");
    this.isForAnswers = false;
  }

  dismiss(): void {
    this.#dismissed = this.#origins.of(this.page.store.problem);
    this.page.changed();
  }

  #nameSquares(isChess: boolean): void {
    const { store } = this.page;
    const coordinates = isChess ? "a1" : this.#ownCoordinates;
    this.#ownCoordinates = isChess ? (this.#ownCoordinates ?? store.view.coordinates) : null;
    if (coordinates) store.configure({ coordinates });
  }

  async #receive(event: Event, data: DataTransfer | null): Promise<void> {
    const text = data?.getData("text/plain");
    const file = data?.files[0];
    if (!text && !file) return;
    event.preventDefault();
    let isText = true;
    // A file comes with its name as text, and a copied table comes with a picture of itself.
    if (file && !(text && file.type.startsWith("image/"))) isText = await this.readFile(file);
    else this.replace({ text: text ?? "" });
    const { draft } = this;
    const openFirst = (): boolean => {
      const first = isText ? draft.searchable(0) : undefined;
      if (first !== undefined) this.open(draft, first);
      return first !== undefined;
    };
    if (openFirst()) return;
    this.page.openDialog("input");
    // Whoever has closed the dialog meanwhile is doing something else.
    draft.onRead = () => this.page.dialog === "input" && openFirst();
  }

  #read(source: Source): Paste {
    const changed = (): void => this.page.changed();
    const isLong = source.text.length > LONGEST_READ_AT_ONCE;
    return (isLong ? new LongPaste(source, changed, this.page.script) : new Paste(source, changed)).read();
  }

  #pasteOf(source: Source): Paste {
    return [this.draft, this.#onBoard].find((paste) => paste?.source === source) ?? this.#read(source);
  }

  #show(draft: Paste): void {
    this.#hold(draft, this.#onBoard);
    this.trouble = null;
    this.listedFrom = 0;
    this.page.changed();
  }

  /** At most these two pastes take wasm memory. Any other is read again when it is wanted. */
  #hold(draft: Paste, onBoard: Paste | null): void {
    for (const paste of new Set([this.draft, this.#onBoard])) {
      if (paste !== draft && paste !== onBoard) paste?.free();
    }
    this.draft = draft;
    this.#onBoard = onBoard;
  }
}
