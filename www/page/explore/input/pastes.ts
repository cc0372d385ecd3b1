import { checkProblem, type View } from "../../../engine/wasm";
import { type FileTrouble, textOf } from "../../common/decode";
import type { Page } from "../../common/feature";
import { addOrigin, latestOrigin, type Origin, originOf, type Source } from "../../common/origins";
import type { Pasted } from "../../common/pasted";
import { EXPLORE } from "../../common/route";
import { placesFor } from "./graph/layout";
import { directionOf, keysOf } from "./graph/problem";
import { graphReading } from "./graph/reading";
import { type GraphText, NotAGraph } from "./graph/text";
import { LONGEST_READ_AT_ONCE, LongPaste } from "./long-paste";
import { Paste } from "./paste";

/** How many cases are listed at once. */
export const PAGE_OF_CASES = 50;

/** The texts that were pasted, dropped or typed. The one in the dialog need not be the one on the board. */
export class Pastes {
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

  constructor(private readonly page: Page) {
    this.draft = this.#read({ text: "" });
    this.replaced = latestOrigin()?.source ?? null;
  }

  /** The case that the board is, and its paste. */
  get shown(): { paste: Paste; index: number } | null {
    const origin = originOf(this.page.store.problem);
    if (!origin || origin === this.#dismissed) return null;
    if (this.#onBoard?.source !== origin.source) this.#hold(this.draft, this.#pasteOf(origin.source));
    const paste = this.#onBoard;
    return paste && origin.index < paste.count ? { paste, index: origin.index } : null;
  }

  /** Opens its board at once, or the dialog if there is something to say or to ask. */
  async receive({ text, files: [file] }: Pasted): Promise<void> {
    let isText = true;
    if (file) isText = await this.readFile(file);
    else this.replace({ text });
    const { draft } = this;
    if (isText && this.#openUnasked(draft)) return;
    this.page.open("paste");
    // Whoever has closed the dialog meanwhile is doing something else.
    draft.onRead = () => this.page.route.dialog?.name === "paste" && this.#openUnasked(draft);
  }

  update(fields: Partial<Pick<Pastes, "isLegendOpen" | "listedFrom">>): void {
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
    const isWorthKeeping =
      Boolean(before.cases || before.reading || graphReading(before)) || (before.source.text !== "" && !this.replaced);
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
    page.open(EXPLORE);
    if (page.visit(paste.cases.setup(index)) && page.store.problem) {
      const { source, cases } = paste;
      addOrigin(page.store.problem, { source, index, readAs: cases.format(), countsSquares: cases.countsSquares() });
      this.#hold(this.draft, paste);
      this.#nameSquares(paste.isChess);
    }
  }

  openGraph(graph: GraphText, isDirected: boolean): void {
    const { page } = this;
    const keys = keysOf(graph, isDirected);
    page.open(EXPLORE);
    // What the board refuses is not laid out, and the visit says why.
    const isValid = page.store.attempt(() => checkProblem(keys), true);
    const isShown = page.visit({ ...keys, places: isValid ? placesFor(keys) : undefined });
    if (isShown && page.store.document) page.boards.markMade(page.store.document);
  }

  /** Opens the dialog on the paste that the board came from. */
  showAnswers(paste: Paste, index: number): void {
    this.replace(paste.source);
    this.listedFrom = index - (index % PAGE_OF_CASES);
    this.isForAnswers = true;
    this.page.open("paste");
  }

  dismiss(): void {
    this.#dismissed = originOf(this.page.store.problem);
    this.page.changed();
  }

  /** Says whether the text had one plain meaning. */
  #openUnasked(paste: Paste): boolean {
    const reading = graphReading(paste);
    if (!reading || reading.standing === "possible") {
      const first = paste.searchable(0);
      if (first !== undefined) this.open(paste, first);
      return first !== undefined;
    }
    const { graph, standing } = reading;
    if (standing === "rival" || graph instanceof NotAGraph || graph.notes.length > 0) return false;
    const isDirected = directionOf(graph);
    if (isDirected !== undefined) this.openGraph(graph, isDirected);
    return isDirected !== undefined;
  }

  #nameSquares(isChess: boolean): void {
    const { store } = this.page;
    const coordinates = isChess ? "a1" : this.#ownCoordinates;
    this.#ownCoordinates = isChess ? (this.#ownCoordinates ?? store.view.coordinates) : null;
    if (coordinates) store.configure({ coordinates });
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
