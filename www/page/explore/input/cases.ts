// What a text was understood to say: in the dialog, and in the line over the board.
import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import { kindOf } from "../../../boards";
import { range } from "../../../engine/squares";
import { writeProblem } from "../../../engine/wasm";
import { button, iconButton, type Markup, rich } from "../../../widgets";
import { copyable } from "../../common/copy";
import type { Page } from "../../common/feature";
import { writeDetail } from "../../common/programs/detail";
import type { Cases, Paste } from "./paste";
import { PAGE_OF_CASES, type Pastes } from "./pastes";

function formatName({ words }: Page, { source }: Paste, cases: Cases): string {
  return source.legend ? words.input.legend.format : words.input.formats[cases.format()];
}

function verdict({ words }: Page, cases: Cases, index: number): string {
  const answer = cases.answer(index);
  const expected = cases.expected(index);
  if (answer === undefined || expected === undefined) return "";
  return answer === expected ? words.input.agrees : words.input.differs(expected);
}

function answerOf(page: Page, cases: Cases, index: number): string {
  const { input } = page.words;
  const answer = cases.answer(index);
  if (answer === undefined) return "";
  const counting = cases.countsSquares() && answer > 0 && input.countsSquares(answer - 1);
  return [`${input.answer(answer)} ${verdict(page, cases, index)}`.trim(), counting].filter(Boolean).join(" · ");
}

/** A case in a few words, with its squares named as its text names them. */
function summary({ words: { input } }: Page, paste: Paste, cases: Cases, index: number): string {
  const reason = cases.nothingToSearch(index);
  if (reason) return input.nothingToSearch[reason];
  const problem = cases.setup(index);
  const { geometry } = kindOf(problem);
  if (!geometry.hasAxes) return input.snakesCase(geometry.squareCount, geometry.jumps.length);
  const size = `${geometry.rows} × ${geometry.cols}`;
  if (!problem.target) return size;
  const [start, target] = [problem.start, problem.target].map((square) =>
    cases.format() === "gfg-knight"
      ? geometry.placeOf(square).map((part) => part + 1)
      : geometry.name(square, paste.isChess ? "a1" : "rowcol"),
  );
  return `${size}: ${start} → ${target}`;
}

/** One page of cases, and below it the first of the others whose answers differ. */
function list(page: Page, pastes: Pastes, cases: Cases): Markup {
  const { input } = page.words;
  const { draft: paste, listedFrom: from } = pastes;
  const { count } = paste;
  const listed = range(Math.min(count - from, PAGE_OF_CASES)).map((offset) => from + offset);
  const rows = [...new Set([...listed, ...paste.differing.slice(0, PAGE_OF_CASES)])].map((index) => {
    const name = input.case(index + 1);
    return html`<tr>
      <td>${cases.nothingToSearch(index) ? name : button(name, () => pastes.open(paste, index), "small")}</td>
      <td>${guard([paste, index, page.language], () => summary(page, paste, cases, index))}</td>
      <td><b>${cases.answer(index) ?? "…"}</b> ${rich(verdict(page, cases, index))}</td>
    </tr>`;
  });
  const listFrom = (index: number): void => {
    const within = Math.max(0, Math.min(index, count - 1));
    pastes.update({ listedFrom: within - (within % PAGE_OF_CASES) });
  };
  const jump = (event: Event): void => {
    const field = (event.currentTarget as Element).closest(".row")?.querySelector("input");
    // The focus moves on, and the same key would press what it lands on.
    event.preventDefault();
    if (!field?.reportValidity()) return;
    listFrom(field.valueAsNumber - 1);
    pastes.open(paste, field.valueAsNumber - 1);
  };
  const pages = html`<div class="row">
    ${iconButton("back", input.earlierCases, () => listFrom(from - PAGE_OF_CASES), { idle: from === 0 })}
    ${iconButton("step", input.laterCases, () => listFrom(from + PAGE_OF_CASES), { idle: from + PAGE_OF_CASES >= count })}
    <label class="push">${input.openNumber} <input class="whole" type="number" required min="1" max=${count}
      @keydown=${(event: KeyboardEvent) => event.key === "Enter" && jump(event)} /></label>${button(input.open, jump)}</div>`;
  return html`<div class="cases" role="region" aria-label=${input.answers} tabindex="0" ?autofocus=${pastes.isForAnswers}><table>
      <tr><th scope="col">${input.open}</th><th scope="col">${page.words.board}</th><th scope="col">${page.store.words.compare.answer}</th></tr>
      ${rows}
    </table></div>
    ${cases.countsSquares() ? html`<p class="muted">${input.allCountSquares}</p>` : nothing}
    ${count > PAGE_OF_CASES ? pages : nothing}`;
}

export function understood(page: Page, pastes: Pastes, cases: Cases): Markup {
  const { input } = page.words;
  const paste = pastes.draft;
  const { count, solved, solving, notes, failure } = paste;
  const first = paste.searchable(0);
  const progress = html`<div class="row"><label class="row">${input.solved(solved, count)}<progress max=${count} value=${solved}></progress></label>
    ${solving ? button(page.words.cancel, () => paste.cancel(), "small") : button(input.resume, () => paste.solve(), "small")}</div>`;
  // One number is as soon read as copied.
  const hasOutput = solved === count && (count > 1 || cases.format() === "cses-labyrinth");
  return html`<div class="row">
      <p role="status">${rich(input.understood(formatName(page, paste, cases), count))}</p>
      ${first === undefined ? nothing : button(input.show, () => pastes.open(paste, first), "primary push")}
    </div>
    ${notes.length > 0 ? html`<ul class="notes muted">${notes.map((note) => html`<li>${input.note(note)}</li>`)}</ul>` : nothing}
    ${failure ? html`<div class="notice"><p role="alert">${input.tooLargeToSolve(solved + 1)}</p></div>` : nothing}
    ${solved < count && (!solving || solving.slow) ? progress : nothing}
    ${count > 1 ? list(page, pastes, cases) : html`<p>${rich(answerOf(page, cases, 0))}</p>`}
    ${
      hasOutput
        ? html`<details><summary>${input.output}</summary>${guard([paste, page.language], () => copyable(page, input.output, cases.output()))}</details>`
        : nothing
    }`;
}

export function caseStrip(page: Page, pastes: Pastes): Markup {
  const { shown } = pastes;
  const cases = shown?.paste.cases;
  if (!shown || !cases) return nothing;
  const { paste, index } = shown;
  const { count, notes, differing } = paste;
  const { store, words } = page;
  const { input } = words;
  const turn = (direction: 1 | -1) => (): void =>
    pastes.open(paste, paste.searchable(index + direction, direction) ?? index);
  const format = cases.format();
  const checkByHand = (): void => {
    const ofThisCase = writeProblem(store.problem).find((written) => written.format === format);
    page.open("practice", writeDetail({ id: format, input: ofThisCase?.text ?? paste.source.text, isByHand: true }));
  };
  const facts = [
    formatName(page, paste, cases),
    count > 1 && input.caseOf(index + 1, count),
    store.mode?.isSteppable && answerOf(page, cases, index),
    format === "gfg-knight" && input.countsFromOne,
    count > 1 && differing.length > 0 && input.differing(differing.length),
  ];
  // A drawn maze is of no task.
  const canCheck = !store.view.readonly && format !== "drawn-maze";
  const details = [count > 1 ? input.answers : input.text, notes.length > 0 && input.notes(notes.length)];
  return html`<div class="strip row">
    <p role="status">${rich(facts.filter(Boolean).join(" · "))}</p>
    ${count > 1 ? [iconButton("back", input.previous, turn(-1)), iconButton("step", input.next, turn(1))] : nothing}
    ${button(details.filter(Boolean).join(", "), () => pastes.showAnswers(paste, index), "small")}
    ${canCheck ? button(input.findMistake, checkByHand, "small") : nothing}
    ${page.offers(paste.source.text)}
    <span class="muted note">${notes[0] ? input.note(notes[0]) : nothing}</span>
    ${iconButton("close", store.words.dismiss, () => pastes.dismiss(), { style: "quiet push" })}
  </div>`;
}
