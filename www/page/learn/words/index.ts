import type { Translated } from "../../../locales";
import { en } from "./en";
import { ko } from "./ko";

export type LearnWords = typeof en;
export type ChapterName = keyof LearnWords["chapters"];

export const LEARN_WORDS: Translated<LearnWords> = { en, ko };
