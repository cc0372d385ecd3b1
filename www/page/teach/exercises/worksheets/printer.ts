import { render } from "lit/html.js";
import { range } from "../../../../engine/squares";
import { isRefusal, type Refusal, SeededBoards } from "../../../../engine/wasm";
import { Slices } from "../../../../model/slices";
import type { Markup } from "../../../../widgets";
import { printPages, removePrinted } from "../../../common/print";
import { criteriaOf, formFault, SHEET_TASKS, saveDraft } from "../draft";
import type { Exercises } from "../exercises";
import { keyPages, worksheetPage } from "./pages";
import { makeSheet, paperPalette, type Sheet, type SheetOptions } from "./sheet";

const MOST_SHEETS = 500;

/** Makes a class's worksheets or their key, a slice at a time, and prints them in place of the page. */
export class Printer {
  #job: { slices: Slices; boards: SeededBoards; sheets: Sheet[]; count: number } | null = null;
  #sample: { of: string; sheet: Sheet | Refusal } | null = null;

  constructor(private readonly exercises: Exercises) {}

  get progress(): number | null {
    return this.#job && this.#job.sheets.length / this.#job.count;
  }

  /** The first worksheet, or why there can be none. */
  get sample(): Sheet | Refusal {
    const { board, size, distance, twist, seed } = this.exercises.draft;
    const of = JSON.stringify([board, size, distance, twist, seed]);
    if (this.#sample?.of !== of) this.#sample = { of, sheet: this.#makeSample() };
    const { sheet } = this.#sample;
    return isRefusal(sheet) ? sheet : { ...sheet, name: this.exercises.roster[0]?.label ?? "" };
  }

  print(part: SheetOptions["part"]): void {
    if (this.#job) return;
    this.cancel();
    const { exercises } = this;
    exercises.attempt(() => {
      if (!SHEET_TASKS.some((task) => exercises.draft[task])) throw formFault({ code: "no-task" });
      const names = this.#names();
      // The key may be printed on another day, and must then get the same seed.
      saveDraft(exercises.draft);
      const options = { part, palette: paperPalette(), showsPath: exercises.draft.path };
      const boards = new SeededBoards(criteriaOf(exercises.draft));
      const sheets: Sheet[] = [];
      const addSheet = (): void => {
        sheets.push(makeSheet(boards.nextBoard(), sheets.length + 1, names[sheets.length] ?? "", options));
      };
      const work = (): boolean => {
        exercises.attempt(addSheet);
        return exercises.refusal !== null || sheets.length === names.length;
      };
      const slices: Slices = new Slices(work, () => slices.finished && this.#finish(part, sheets));
      this.#job = { slices, boards, sheets, count: names.length };
      slices.paused = false;
    });
  }

  cancel(): void {
    if (this.#job) this.#job.slices.paused = true;
    this.#job?.boards.free();
    removePrinted();
    this.#job = null;
  }

  #names(): string[] {
    const { roster, draft } = this.exercises;
    const count = roster.length || Number(draft.count);
    if (!Number.isInteger(count) || count < 1 || count > MOST_SHEETS)
      throw formFault({ code: "bad-count", most: MOST_SHEETS });
    return range(count).map((nth) => roster[nth]?.label ?? "");
  }

  #makeSample(): Sheet | Refusal {
    let boards: SeededBoards | undefined;
    try {
      boards = new SeededBoards(criteriaOf(this.exercises.draft));
      return makeSheet(boards.nextBoard(), 1, "", { part: "sheet", palette: paperPalette(), showsPath: false });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return error;
    } finally {
      boards?.free();
    }
  }

  #finish(part: SheetOptions["part"], sheets: Sheet[]): void {
    const { draft, words, refusal } = this.exercises;
    this.cancel();
    if (refusal) return;
    const pages: Markup[] =
      part === "key" ? keyPages(sheets, draft, words) : sheets.map((sheet) => worksheetPage(sheet, draft, words));
    const printed = Object.assign(document.createElement("div"), { className: "printed-sheets" });
    render(pages, printed);
    printPages(printed);
  }
}
