import { html } from "lit/html.js";
import type { StudentWork } from "../../../engine/wasm";
import type { Markup } from "../../../widgets";
import type { ExerciseWords } from "./words";

/** Opens one answer on its board. Its sign tells right from wrong without colour. */
export function answerButton(work: StudentWork, nth: number, words: ExerciseWords, open: () => void): Markup {
  const isRight = work.answers[nth]?.grade.correct ?? false;
  return html`<button type="button" class="small answer ${isRight ? "right" : "wrong"}"
    aria-label=${words.answerLabel(nth + 1, isRight, work.name)} @click=${open}>${nth + 1} ${isRight ? "✓" : "✗"}</button>`;
}
