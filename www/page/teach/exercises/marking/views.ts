// The tab in which a teacher marks receipts.
import { html, nothing } from "lit/html.js";
import { isRefusal, type StudentWork } from "../../../../engine/wasm";
import { button, type Markup } from "../../../../widgets";
import { downloadText, fileNameOf } from "../../../common/files";
import { rowsOf } from "../class/owners";
import type { Exercises } from "../exercises";
import { refusalNotice, undoButton } from "../fields";
import { homeworkLabel } from "../homework/label";
import { findStudent } from "../list/matching";
import { classList } from "../list/views";
import { exerciseWords, wordRefusal } from "../words";
import { csvOf } from "./csv";
import { intake } from "./intake";
import type { Results, Waiting } from "./marking";
import { receiptOwnerMenu, removeReceiptButton, studentRow } from "./rows";
import { difficulties, worksOf } from "./tally";

function hardest({ page }: Exercises, counted: StudentWork[]): Markup {
  const words = exerciseWords(page.language, counted[0]?.problem.board);
  const list = difficulties(counted).map(({ nth, kind, layer, wrong }) => {
    const count = words.wrongCount(wrong.length, counted.length);
    return html`<li><meter max=${counted.length} value=${wrong.length} aria-hidden="true"></meter>
      <span><b>${count}</b> ${words.columns.question(nth + 1)}: ${words.kinds[kind](layer)}</span></li>`;
  });
  return list.length > 0 ? html`<h3>${words.hardest}</h3><ol class="hardest">${list}</ol>` : nothing;
}

function notMarked(exercises: Exercises, { refused, receipts }: Results): Markup {
  const { words, page, roster } = exercises;
  const list = refused.map((receipt) => {
    const { name, file, line, refusal, owner } = receipt;
    const needsOwner = receipts.some(({ id }) => id === receipt.id) && (owner || !findStudent(roster, name ?? ""));
    return html`<li class="row"><p><b>${name ?? words.unreadName}</b> (${words.place(file, line)}): ${wordRefusal(refusal, page.language)}</p>
      ${needsOwner ? receiptOwnerMenu(exercises, [receipt]) : nothing}${removeReceiptButton(exercises, receipt)}</li>`;
  });
  return list.length > 0
    ? html`<h3>${words.notMarked(list.length)}</h3><ul class="items refused">${list}</ul>`
    : nothing;
}

function otherHomework(exercises: Exercises, waiting: Waiting): Markup {
  const { marking, words, page } = exercises;
  const { homework, home, receipts } = waiting;
  const sentence = words.waiting(receipts.length, homeworkLabel(homework, home, page.language));
  if (home === exercises.class)
    return html`<div class="row"><p>${sentence}</p>${button(words.markThat, () => marking.choose(homework.id), "small")}</div>`;
  return html`<div class="row"><p>${sentence} ${words.ofOtherClass(exercises.nameOf(home))}</p>
    ${button(words.moveThere, () => marking.moveHome(waiting), "small")}
    ${button(words.markHere, () => marking.addHomework(homework.link), "small")}</div>`;
}

function marks(exercises: Exercises, results: Results): Markup {
  const { words, roster } = exercises;
  const rows = rowsOf(results.receipts, roster);
  const counted = rows.flatMap((row) => worksOf(row).slice(0, 1));
  const missing = rows.filter(({ handIns }) => handIns.length === 0).map(({ name }) => name);
  const save = (): void => {
    const { title, questions } = results.homework.terms;
    const name = `${exercises.class.details.name} ${title || words.untitled}`;
    downloadText(fileNameOf(name, "csv"), "text/csv", csvOf(rows, questions, words));
  };
  const table = html`<div class="row"><h3>${words.handedIn(counted.length)}</h3>${button(words.saveCsv, save, "push")}</div>
    <table class="marks">
      <thead><tr><th>${words.columns.name}</th><th>${words.columns.score}</th><th>${words.wrongAnswers}</th></tr></thead>
      <tbody>${rows.map((row) => studentRow(exercises, row))}</tbody>
    </table>
    ${missing.length > 0 ? html`<h3>${words.missing(missing.length)}</h3><p class="missing">${missing.join(", ")}</p>` : nothing}`;
  return html`${counted.length > 0 ? table : nothing}${notMarked(exercises, results)}${hardest(exercises, counted)}`;
}

function chosenHomework(exercises: Exercises): Markup {
  const { marking, words } = exercises;
  const { chosen } = marking;
  if (!chosen) return nothing;
  const results = marking.results(chosen);
  if (typeof results === "number")
    return html`<label class="row">${words.marking}<progress value=${results}></progress></label>`;
  return isRefusal(results) ? refusalNotice(exercises, results) : marks(exercises, results);
}

export function markingTab(exercises: Exercises): Markup {
  const { opened, board, waiting } = exercises.marking;
  return html`<div class="columns" ?hidden=${opened !== null}>
      <div class="stack">${intake(exercises)}${classList(exercises)}</div>
      <div class="stack results">${waiting.map((other) => otherHomework(exercises, other))}
        ${undoButton(exercises, "receipt")}${chosenHomework(exercises)}</div>
    </div>
    ${opened ? html`<h3>${opened.name}</h3><div class="preview">${board}</div>` : nothing}`;
}
