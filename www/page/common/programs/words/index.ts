import type { Language, Translated } from "../../../../locales";
import type { Words } from "../../../../locales/types";
import { en } from "./en";
import { ko } from "./ko";

/** English sets the shape. `**` marks bold. */
export type VerdictWords = ReturnType<typeof en>;

const TABLES: Translated<(board: Words) => VerdictWords> = { en, ko };

/** `board` names the squares of the board that the verdict is about. */
export function verdictWords(language: Language, board: Words): VerdictWords {
  return TABLES[language](board);
}
