import { render } from "lit/html.js";
import { range } from "../../../../engine/squares";
import { isRefusal, type Refusal, SeededBoards } from "../../../../engine/wasm";
import { Slices } from "../../../../model/slices";
import type { Markup } from "../../../../widgets";
import { printPages, removePrinted } from "../../../common/print";
import type { Desk } from "../desk";
import { criteriaOf, formFault, TASKS } from "../draft";
import { keyPages, worksheetPage } from "./pages";
import { type Manner, makeSheet, paperPalette, type Sheet } from "./sheet";

const MOST_SHEETS = 500;

/** Makes a class's worksheets or their key, a slice at a time, and prints them in place of the page. */
export class Printer {
  #job: { slices: Slices; boards: SeededBoards; sheets: Sheet[]; count: number } | null = null;
  #sample: { of: string; sheet: Sheet | Refusal } | null = null;

  constructor(private readonly desk: Desk) {}

  get progress(): number | null {
    return this.#job && this.#job.sheets.length / this.#job.count;
  }

  /** The first worksheet, or why there can be none. */
  get sample(): Sheet | Refusal {
    const { board, size, distance, twist, seed } = this.desk.draft;
    const of = JSON.stringify([board, size, distance, twist, seed]);
    if (this.#sample?.of !== of) this.#sample = { of, sheet: this.#makeSample() };
    const { sheet } = this.#sample;
    return isRefusal(sheet) ? sheet : { ...sheet, name: this.desk.roster[0]?.label ?? "" };
  }

  print(part: Manner["part"]): void {
    if (this.#job) return;
    this.cancel();
    const { desk } = this;
    desk.attempt(() => {
      if (!TASKS.some((task) => desk.draft[task])) throw formFault({ code: "no-task" });
      const names = this.#names();
      const manner = { part, palette: paperPalette(), showsPath: desk.draft.path };
      const boards = new SeededBoards(criteriaOf(desk.draft));
      const sheets: Sheet[] = [];
      const addSheet = (): void => {
        sheets.push(makeSheet(boards.nextBoard(), sheets.length + 1, names[sheets.length] ?? "", manner));
      };
      const work = (): boolean => {
        desk.attempt(addSheet);
        return desk.refusal !== null || sheets.length === names.length;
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
    const { roster, draft } = this.desk;
    const count = roster.length || Number(draft.count);
    if (!Number.isInteger(count) || count < 1 || count > MOST_SHEETS)
      throw formFault({ code: "bad-count", most: MOST_SHEETS });
    return range(count).map((nth) => roster[nth]?.label ?? "");
  }

  #makeSample(): Sheet | Refusal {
    let boards: SeededBoards | undefined;
    try {
      boards = new SeededBoards(criteriaOf(this.desk.draft));
      return makeSheet(boards.nextBoard(), 1, "", { part: "sheet", palette: paperPalette(), showsPath: false });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return error;
    } finally {
      boards?.free();
    }
  }

  #finish(part: Manner["part"], sheets: Sheet[]): void {
    const { draft, words, refusal } = this.desk;
    this.cancel();
    if (refusal) return;
    const pages: Markup[] =
      part === "key" ? keyPages(sheets, draft, words) : sheets.map((sheet) => worksheetPage(sheet, draft, words));
    const printed = Object.assign(document.createElement("div"), { className: "printed-sheets" });
    render(pages, printed);
    printPages(printed);
  }
}
