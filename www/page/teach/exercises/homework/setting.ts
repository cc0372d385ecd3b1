// The tab in which a teacher sets homework.
import { html, nothing } from "lit/html.js";
import { button, type Markup } from "../../../../widgets";
import type { SetHomework } from "../class/shapes";
import type { Exercises } from "../exercises";
import { boardFields, lines, menu, refusalNotice, removeButton, undoButton } from "../fields";
import { givingOut } from "../giving-out";
import { homeworkLabel } from "./label";

/** Three opening questions, and then one to three rounds of the three later kinds. */
const QUESTION_COUNTS = ["6", "9", "12"];

function earlierHomework(exercises: Exercises, homework: SetHomework): Markup {
  const { words, page, class: open } = exercises;
  const receipts = open.receipts.all.filter((receipt) => receipt.homework === homework.id);
  const giveOut = (): void => {
    exercises.givenOut = homework.id;
    page.changed();
  };
  const remove = (): (() => void) => {
    const restoreReceipts = open.receipts.remove(receipts);
    const restoreHomework = open.homework.remove([homework]);
    return () => {
      restoreHomework();
      restoreReceipts();
    };
  };
  return html`<li class="row"><p>${homeworkLabel(homework, open, page.language)}
      <span class="muted">${words.receiptCount(receipts.length)}</span></p>
    ${button(words.giveOut, giveOut, "small")}${removeButton(exercises, "homework", words.delete, remove)}</li>`;
}

export function homeworkTab(exercises: Exercises): Markup {
  const { words, page, class: open } = exercises;
  const counts = QUESTION_COUNTS.map((count): [string, string] => [count, count]);
  const given = open.homework.all.find(({ id }) => id === exercises.givenOut);
  const earlier = open.homework.all.toReversed().map((homework) => earlierHomework(exercises, homework));
  return html`<div class="columns">
    <div class="stack">
      ${boardFields(exercises)}${lines(exercises, "instructions", words.instructions)}
      <div class="row ends">${menu(exercises, "questions", words.questions, counts)}
        ${button(words.makeHomework, () => exercises.setHomework(), "primary")}</div>
      ${refusalNotice(exercises, exercises.refusal)}
      <p class="muted">${words.practice}</p>
    </div>
    <div class="stack">
      <p role="status">${given ? words.ready(homeworkLabel(given, open, page.language)) : nothing}</p>
      ${given ? givingOut(exercises, given.link, given.title, words.link) : nothing}
      <ol class="notes stack">${words.steps.map((step) => html`<li>${step}</li>`)}</ol>
      ${earlier.length > 0 ? html`<h3>${words.classHomework}</h3><ul class="items">${earlier}</ul>` : nothing}
      <div>${undoButton(exercises, "homework")}</div>
    </div>
  </div>`;
}
