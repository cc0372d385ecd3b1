import type { BoardName, HomeworkFault, Refusal, Unmet } from "../../../../engine/wasm";
import { type Language, wordsFor } from "../../../../locales";
import type { FormFault } from "../draft";
import { englishAssignments } from "./assignments-en";
import { koreanAssignments } from "./assignments-ko";
import { english } from "./en";
import { korean } from "./ko";

export type ExerciseWords = ReturnType<typeof english>;
export type ExerciseFault = Unmet | HomeworkFault | FormFault;

export type AssignmentWords = ReturnType<typeof englishAssignments>;

export function assignmentWords(language: Language): AssignmentWords {
  return { en: englishAssignments, ko: koreanAssignments }[language]();
}

/** The board decides whether they say square or node. */
export function exerciseWords(language: Language, board: BoardName = "knight"): ExerciseWords {
  return { en: english, ko: korean }[language](board);
}

/** Those that exercises have no words for are about a board's keys. */
export function wordRefusal(refusal: Refusal, language: Language): string {
  return (
    exerciseWords(language).refusal(refusal as unknown as ExerciseFault) ?? wordsFor(language, null).refusal(refusal)
  );
}
