import { CaseList, type Format, isRefusal, type ReadFault, type Setup } from "../../engine/wasm";
import type { Placed } from "../../locales/types";
import { Slices } from "../../model/slices";
import type { Page } from "../page";
import { decode } from "./decode";

const BUDGET = 50_000;
/** How many cases are listed at first, and added each time that more are asked for. */
export const PAGE_OF_CASES = 50;

export type TextRefusal = Error & Placed<ReadFault>;

/** The text that was pasted, dropped or typed, what it was understood to say, and its answers so far. */
export class Inbox {
  text = "";
  format: Format | undefined;
  reading: CaseList | null = null;
  notes: ReturnType<CaseList["notes"]> = [];
  refusal: TextRefusal | null = null;
  solved = 0;
  /** The cases solved so far whose answer is not the one that the text gives. */
  differing: number[] = [];
  /** Absent once it is cancelled. */
  solving: Slices | null = null;
  listed = PAGE_OF_CASES;
  /** The case on the board, while the board is still that case. */
  shown: { index: number; problem: Setup | null } | null = null;
  /** The format in which the board is written out. */
  written: Format | null = null;

  constructor(private readonly page: Page) {}

  /** Takes text pasted anywhere but in a field, and a file dropped anywhere. */
  listen(isOpen: () => boolean): void {
    document.addEventListener("paste", (event) => {
      const isTyping = (event.composedPath()[0] as Element).matches?.(
        "input:not([type=checkbox], [type=range]), textarea",
      );
      if (!isTyping && isOpen()) this.#receive(event, event.clipboardData);
    });
    document.addEventListener("dragover", (event) => isOpen() && event.preventDefault());
    document.addEventListener("drop", (event) => isOpen() && this.#receive(event, event.dataTransfer));
  }

  read(text: string, format = this.format): void {
    this.cancel();
    this.reading?.free();
    Object.assign(this, {
      text,
      format,
      reading: null,
      refusal: null,
      shown: null,
      notes: [],
      differing: [],
      solved: 0,
    });
    this.listed = PAGE_OF_CASES;
    try {
      if (text !== "") this.reading = new CaseList(text, format);
      this.notes = this.reading?.notes() ?? [];
      this.solve();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.refusal = error as Error as TextRefusal;
    }
    this.page.changed();
  }

  async readFile(file: Blob): Promise<void> {
    this.format = undefined;
    this.read(await decode(file));
  }

  solve(): void {
    this.solving = new Slices(
      () => this.#work(),
      () => this.page.changed(),
    );
    this.solving.run();
  }

  cancel(): void {
    if (this.solving) this.solving.paused = true;
    this.solving = null;
    this.page.changed();
  }

  open(index: number): void {
    if (!this.reading) return;
    if (this.page.visit(this.reading.problem(index))) this.shown = { index, problem: this.page.store.problem };
    this.page.openDialog(null);
  }

  async #receive(event: Event, data: DataTransfer | null): Promise<void> {
    const [text, file] = [data?.getData("text/plain"), data?.files[0]];
    if (!text && !file) return;
    event.preventDefault();
    this.format = undefined;
    // A file comes with its name as text, and a copied table comes with a picture of itself.
    if (file && !(text && file.type.startsWith("image/"))) await this.readFile(file);
    else this.read(text ?? "");
    if (this.reading) this.open(0);
    else this.page.openDialog("input");
  }

  #work(): boolean {
    const { reading } = this;
    if (!reading) return true;
    const before = this.solved;
    const isAccepted = this.page.store.attempt(() => {
      this.solved = reading.solve(BUDGET);
    });
    for (let index = before; index < this.solved; index++) {
      if ((reading.expected(index) ?? reading.answer(index)) !== reading.answer(index)) this.differing.push(index);
    }
    return !isAccepted || this.solved === reading.count();
  }
}
