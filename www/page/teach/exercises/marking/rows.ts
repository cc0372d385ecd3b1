// One student's row in the table of marks.
import { html, nothing } from "lit/html.js";
import type { StudentWork } from "../../../../engine/wasm";
import { button, type Markup } from "../../../../widgets";
import { answerButton } from "../answer-button";
import { ownerMenu } from "../class/owner-menu";
import type { Row } from "../class/owners";
import type { Receipt } from "../class/shapes";
import type { Exercises } from "../exercises";
import { foldButton, removeButton } from "../fields";
import { scoreOf } from "../homework/progress";
import { showQuestion } from "../homework/question";
import { findStudent } from "../list/matching";
import { exerciseWords } from "../words";
import { remarksOn } from "./csv";
import { type MarkedReceipt, worksOf } from "./tally";

/** The results stay in the page meanwhile, hidden, so that the focus can return to where it was. */
function openAnswer(exercises: Exercises, work: StudentWork, nth: number): void {
  const { marking, page } = exercises;
  const opener = document.activeElement as HTMLElement | null;
  const afterRender = (act: () => void): void => {
    page.changed();
    requestAnimationFrame(act);
  };
  const close = (): void => {
    marking.opened = null;
    afterRender(() => opener?.focus());
  };
  marking.opened = work;
  showQuestion(marking.board, {
    work,
    nth,
    words: () => exerciseWords(page.language, work.problem.board),
    onward: { label: () => exercises.words.toMarks, act: close },
  });
  afterRender(() => marking.board.shadowRoot?.querySelector<HTMLElement>(".actions button")?.focus());
}

/** Gives all of these receipts to one student. */
export function receiptOwnerMenu(exercises: Exercises, receipts: Receipt[]): Markup {
  const { words, roster, class: open } = exercises;
  const [first] = receipts;
  if (!first || roster.length === 0) return nothing;
  return ownerMenu(exercises, first, words.whose(first.name ?? words.unreadName), (owner) => {
    for (const { id } of receipts) open.receipts.update(id, { owner });
  });
}

export function removeReceiptButton(exercises: Exercises, { id }: Receipt): Markup {
  const { receipts } = exercises.class;
  const remove = (): (() => void) => receipts.remove(receipts.all.filter((receipt) => receipt.id === id));
  return removeButton(exercises, "receipt", exercises.words.remove, remove);
}

function receiptLine(exercises: Exercises, receipt: MarkedReceipt): Markup {
  const { words } = exercises;
  const { name, file, line, work } = receipt;
  const score = work ? `${scoreOf(work)}\u00a0/\u00a0${work.questions.length}` : words.remarks.damaged;
  return html`<li class="row"><p>${name ?? words.unreadName} (${words.place(file, line)}): ${score}</p>
    ${receiptOwnerMenu(exercises, [receipt])}${removeReceiptButton(exercises, receipt)}</li>`;
}

export function studentRow(exercises: Exercises, row: Row<MarkedReceipt>): Markup {
  const { words, roster, class: open } = exercises;
  const { handIns, student } = row;
  const [work, ...others] = worksOf(row);
  const [first] = handIns;
  if (!work || !first) return nothing;
  const wrong = work.answers.flatMap(({ grade }, nth) => (grade.correct ? [] : [nth]));
  const remarks = remarksOn(row, words);
  if (work.answers.length < work.questions.length) remarks.push(words.remarks.unfinished(work.answers.length));
  const prefer = (other: StudentWork): void => {
    const preferred = handIns.find(({ receipt }) => receipt === other.receipt);
    if (preferred) open.receipts.update(preferred.id, { order: first.order - 1 });
  };
  const isUnfolded = handIns.some(({ id }) => id === exercises.unfolded);
  const isSettled = student !== null && findStudent(roster, first.name ?? "") === student;
  return html`<tr><th scope="row">${row.name}</th><td>${scoreOf(work)}\u00a0/\u00a0${work.questions.length}</td>
    <td><div class="row">${wrong.map((nth) => answerButton(work, nth, words, () => openAnswer(exercises, work, nth)))}
      ${remarks.length > 0 ? html`<span class="muted">${remarks.join(" ")}</span>` : nothing}
      ${isSettled || isUnfolded ? nothing : receiptOwnerMenu(exercises, student ? [first] : handIns)}
      ${others.map((other) => button(words.countInstead(scoreOf(other)), () => prefer(other), "small"))}
      ${foldButton(exercises, first.id, isUnfolded, row.name ?? "")}</div>
      ${isUnfolded ? html`<ul class="items">${handIns.map((receipt) => receiptLine(exercises, receipt))}</ul>` : nothing}</td></tr>`;
}
