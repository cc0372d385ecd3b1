// The words of this screen. They are the page's alone, so the embeddable script leaves them out.
import type { Language } from "../../../../locales";
import type { Words } from "../../../../locales/types";
import { en } from "./en";
import { ko } from "./ko";

/** English sets the shape. `**` marks bold. */
export type CheckWords = ReturnType<typeof en>;

const TABLES: Record<Language, (board: Words) => CheckWords> = { en, ko };

export function checkWords(language: Language, board: Words): CheckWords {
  return TABLES[language](board);
}
