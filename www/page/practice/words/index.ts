import type { Language, Translated } from "../../../locales";
import { en } from "./en";
import { ko } from "./ko";

/** English sets the shape. `**` marks bold. */
export type PracticeWords = typeof en;

const TABLES: Translated<PracticeWords> = { en, ko };

export function practiceWords(language: Language): PracticeWords {
  return TABLES[language];
}
