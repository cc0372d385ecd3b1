import type { Format, View } from "../engine/wasm";
import type { Language } from "../locales";
import type { PageWords } from "../locales/types";
import type { Store } from "../model/store";
import type { Checkup } from "./practice/check/checkup";

export type DialogName = "exercises" | "input" | "learn" | "share";

/** What the header and the dialogs may know of the page around them. */
export interface Page {
  readonly store: Store;
  readonly board: HTMLElement;
  readonly checkup: Checkup;
  readonly language: Language;
  readonly words: PageWords;
  readonly dialog: DialogName | null;
  /** The page's own code, for the files that it hands out. */
  readonly script: string;
  /** The format of the paste that the board came from. */
  readonly pastedFormat: Format | undefined;
  /** Draws the header and the open dialog again. */
  changed(): void;
  chooseLanguage(language: Language): void;
  openDialog(name: DialogName | null): void;
  /** Opens Share on the board as a judge's input. */
  copyAsInput(): void;
  /** Opens the tools for writing notes, beside the board. */
  openNotes(): void;
  /** Asks the question of the board that is shown, if it stands at its start. */
  ask(): void;
  /** Shows another board as a new entry in the browser's history, and says whether it could. */
  visit(problem: unknown, kept?: Partial<View>): boolean;
}
