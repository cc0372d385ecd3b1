// The tab in which a teacher marks receipts.
import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import type { StudentWork } from "../../../../engine/wasm";
import { button, type Markup, typed } from "../../../../widgets";
import { downloadText, fileNameOf } from "../../../common/files";
import { answerButton } from "../answer-button";
import type { Desk } from "../desk";
import { classList } from "../fields";
import { scoreOf } from "../homework/progress";
import { showQuestion } from "../homework/question";
import { findStudent } from "../roster";
import { wordRefusal } from "../words";
import { csvOf, remarksOn } from "./csv";
import { intake, labelOf } from "./intake";
import { assignedTo, difficulties, type Row, rowsOf } from "./tally";

/** The results stay in the page meanwhile, hidden, so that the focus can return to where it was. */
function openAnswer(desk: Desk, work: StudentWork, nth: number): void {
  const { marking, page } = desk;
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
    words: () => desk.words,
    onward: { label: () => desk.words.toMarks, act: close },
  });
  afterRender(() => marking.board.shadowRoot?.querySelector<HTMLElement>(".actions button")?.focus());
}

/** For a name that the class list does not settle, such as a nickname, or one that two students share. */
function ownerMenu({ marking, roster, words }: Desk, work: StudentWork, missing: string[]): Markup {
  const owner = assignedTo(work, roster, marking.received);
  const labels = owner ? [owner.label, ...missing] : missing;
  if (labels.length === 0 || (!owner && findStudent(roster, work.name))) return nothing;
  return html`<select aria-label=${words.whose(work.name)} @change=${(event: Event) => marking.assign(work, typed(event))}>
    <option value="" .selected=${live(!owner)}>${words.chooseStudent}</option>
    ${labels.map((label) => html`<option .selected=${live(label === owner?.label)}>${label}</option>`)}
  </select>`;
}

function studentRow(desk: Desk, row: Row, missing: string[]): Markup {
  const { words, marking } = desk;
  const [work, ...others] = row.works;
  if (!work) return nothing;
  const wrong = work.answers.flatMap(({ grade }, nth) => (grade.correct ? [] : [nth]));
  const remarks = remarksOn(row, words);
  if (work.answers.length < work.questions.length) remarks.push(words.remarks.unfinished(work.answers.length));
  return html`<tr><th scope="row">${row.name}</th><td>${scoreOf(work)}\u00a0/\u00a0${work.questions.length}</td>
    <td><div class="row">${wrong.map((nth) => answerButton(work, nth, words, () => openAnswer(desk, work, nth)))}
      ${remarks.length > 0 ? html`<span class="muted">${remarks.join(" ")}</span>` : nothing}
      ${ownerMenu(desk, work, missing)}
      ${others.map((other) => button(words.countInstead(scoreOf(other)), () => marking.prefer(other, work), "small"))}</div></td></tr>`;
}

function hardest({ words }: Desk, counted: StudentWork[]): Markup {
  const list = difficulties(counted).map(
    ({
      nth,
      kind,
      layer,
      wrong,
    }) => html`<li><meter max=${counted.length} value=${wrong.length} aria-hidden="true"></meter>
      <span><b>${words.wrongCount(wrong.length, counted.length)}</b> ${words.columns.question(nth + 1)}: ${words.kinds[kind](layer)}</span></li>`,
  );
  return list.length > 0 ? html`<h3>${words.hardest}</h3><ol class="hardest">${list}</ol>` : nothing;
}

function refused({ marking, words, page }: Desk): Markup {
  const list = marking.refused.map(
    ({ name, file, line, refusal }) =>
      html`<li><b>${name ?? words.unreadName}</b> (${words.place(file, line)}): ${wordRefusal(refusal, page.language)}</li>`,
  );
  return list.length > 0
    ? html`<h3>${words.notMarked(list.length)}</h3><ul class="notes refused">${list}</ul>`
    : nothing;
}

function otherHomework({ marking, words }: Desk): Markup[] {
  return marking.waiting.map(
    ({ known, count }) => html`<div class="row"><p>${words.waiting(count, labelOf(known, words))}</p>
      ${button(words.markThat, () => marking.choose(known.link), "small")}</div>`,
  );
}

function results(desk: Desk): Markup {
  const { marking, words, roster } = desk;
  const { homework, progress } = marking;
  if (!homework || marking.received.length === 0) return nothing;
  if (progress !== null)
    return html`<label class="row">${words.marking}<progress value=${progress}></progress></label>`;
  const rows = rowsOf(marking.works, roster, marking.received);
  const counted = rows.flatMap(({ works }) => works.slice(0, 1));
  const missing = rows.filter(({ works }) => works.length === 0).map(({ name }) => name);
  const save = (): void => {
    const { title, questions } = homework.terms;
    downloadText(
      fileNameOf(title || words.untitled).replace(/html$/, "csv"),
      "text/csv",
      csvOf(rows, questions, words),
    );
  };
  const table = html`<div class="row"><h3>${words.handedIn(counted.length)}</h3>${button(words.saveCsv, save, "push")}</div>
    <table class="marks">
      <thead><tr><th>${words.columns.name}</th><th>${words.columns.score}</th><th>${words.wrongAnswers}</th></tr></thead>
      <tbody>${rows.map((row) => studentRow(desk, row, missing))}</tbody>
    </table>
    ${missing.length > 0 ? html`<h3>${words.missing(missing.length)}</h3><p class="missing">${missing.join(", ")}</p>` : nothing}`;
  return html`${otherHomework(desk)}${counted.length > 0 ? table : nothing}
    ${refused(desk)}${hardest(desk, counted)}`;
}

export function markingTab(desk: Desk): Markup {
  const { opened, board } = desk.marking;
  return html`<div class="columns" ?hidden=${opened !== null}>
      <div class="stack">${intake(desk)}${classList(desk)}</div>
      <div class="stack results">${results(desk)}</div>
    </div>
    ${opened ? html`<h3>${opened.name}</h3><div class="preview">${board}</div>` : nothing}`;
}
