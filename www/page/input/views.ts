// The dialog for a judge's input, and the line over the board that says which case it shows.
import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import { range } from "../../engine/squares";
import { type CaseList, type Format, writeProblem } from "../../engine/wasm";
import { compares } from "../../model/document";
import { openComparison } from "../../modes/compare/open";
import { button, choice, iconButton, type Markup, rich, typed } from "../../views/widgets";
import { copyable } from "../copy";
import type { Page } from "../page";
import { type Inbox, PAGE_OF_CASES, type TextRefusal } from "./inbox";

/** A text box chokes on more than this, so a longer text is kept but not shown. */
const LONGEST_SHOWN = 1_000_000;
/** The reader numbers only these; other separators part rows within a line. */
const LINE_END = /\r\n|[\n\r]/;
const EXAMPLE = "1\n8\n0 0\n7 0";

/** The refused line between its neighbours, with the refused value marked where it can be found. */
function excerpt(text: string, refusal: TextRefusal & { line: number }): Markup {
  const value = "value" in refusal ? String(refusal.value) : "";
  const first = Math.max(1, refusal.line - 1);
  const lines = text.split(LINE_END, refusal.line + 1).slice(first - 1);
  return html`<div class="excerpt">${lines.map((whole, index) => {
    const isRefused = first + index === refusal.line;
    const found = isRefused && value ? whole.indexOf(value) : -1;
    const isOnly = found >= 0 && found === whole.lastIndexOf(value);
    const [from, to] = isOnly ? [found, found + value.length] : [0, isRefused ? 120 : 0];
    return html`<span class="muted">${first + index}</span><span>${whole.slice(Math.max(0, from - 40), from)}${
      isRefused ? html`<mark>${whole.slice(from, to)}</mark>` : nothing
    }${whole.slice(to, to + 60)}</span>`;
  })}</div>`;
}

function refused(page: Page, inbox: Inbox, refusal: TextRefusal): Markup {
  const { input } = page.words;
  const { line } = refusal;
  const formats = refusal.code === "ambiguous-format" ? refusal.formats : [];
  return html`<div class="notice"><p role="alert">${input.refusal(refusal)}</p></div>
    ${line === null ? nothing : guard([refusal], () => excerpt(inbox.text, Object.assign(refusal, { line })))}
    <div class="row">${formats.map((format) => button(input.formats[format], () => inbox.read(inbox.text, format)))}</div>`;
}

function verdict({ words }: Page, reading: CaseList, index: number): string {
  const [answer, expected] = [reading.answer(index), reading.expected(index)];
  if (answer === undefined || expected === undefined) return "";
  return answer === expected ? words.input.agrees : words.input.differs(expected);
}

function answerOf(page: Page, reading: CaseList, index: number): string {
  const answer = reading.answer(index);
  return answer === undefined ? "" : `${page.words.input.answer(answer)} ${verdict(page, reading, index)}`;
}

function cases(page: Page, inbox: Inbox, reading: CaseList): Markup {
  const { input } = page.words;
  const count = reading.count();
  const indexes = new Set([...range(Math.min(count, inbox.listed)), ...inbox.differing.slice(0, inbox.listed)]);
  const rows = [...indexes].map((index) => {
    const problem = reading.problem(index);
    return html`<tr>
      <td>${button(input.case(index + 1), () => inbox.open(index), "small")}</td>
      <td>${problem.board !== "snakes" ? `${problem.size[0]} × ${problem.size[1]}: ${problem.start} → ${problem.target}` : input.snakesCase(problem.size, problem.jumps.length)}</td>
      <td><b>${reading.answer(index) ?? "…"}</b> ${rich(verdict(page, reading, index))}</td>
    </tr>`;
  });
  const more = (): void => {
    inbox.listed += Math.max(PAGE_OF_CASES, Math.min(inbox.listed, 1000));
    page.changed();
  };
  const jump = (event: Event): void => {
    if ((event.target as HTMLInputElement).reportValidity()) inbox.open(Number(typed(event)) - 1);
  };
  return html`<div class="cases"><table>
      <tr><th scope="col">${input.open}</th><th scope="col">${page.words.board}</th><th scope="col">${page.store.words.compare.answer}</th></tr>
      ${rows}
    </table></div>
    ${
      count > inbox.listed
        ? html`<div class="row">${button(input.more, more)}
          <label class="row">${input.openNumber}<input type="number" required min="1" max=${count} @change=${jump} /></label></div>`
        : nothing
    }`;
}

function understood(page: Page, inbox: Inbox, reading: CaseList): Markup {
  const { input } = page.words;
  const [count, { solved, solving, notes }] = [reading.count(), inbox];
  const progress = html`<div class="row"><label class="row">${input.solved(solved, count)}<progress max=${count} value=${solved}></progress></label>
    ${solving ? button(page.words.cancel, () => inbox.cancel(), "small") : button(input.resume, () => inbox.solve(), "small")}</div>`;
  return html`<div class="row">
      <p role="status">${rich(input.understood(input.formats[reading.format()], count))}</p>
      ${button(input.show, () => inbox.open(0), "primary push")}
    </div>
    ${notes.length > 0 ? html`<ul class="notes muted">${notes.map((note) => html`<li>${input.note(note)}</li>`)}</ul>` : nothing}
    ${solved < count && (!solving || solving.slow) ? progress : nothing}
    ${count > 1 ? cases(page, inbox, reading) : html`<p>${rich(answerOf(page, reading, 0))}</p>`}`;
}

function writtenOut(page: Page, inbox: Inbox): unknown {
  const { input } = page.words;
  return guard([page.store.problem, inbox.written, page.language], () => {
    const texts = writeProblem(page.store.problem);
    const chosen = texts.find(({ format }) => format === inbox.written) ?? texts[0];
    if (!chosen) return html`<p class="muted">${input.noFormat}</p>`;
    const choose = (format: Format): void => {
      inbox.written = format;
      page.changed();
    };
    const formats = texts.map(({ format }) => [format, input.formats[format]] as const);
    return html`${choice(input.format, formats, chosen.format, choose)}${copyable(page, input.copyOut, chosen.text)}`;
  });
}

export function inputDialog(page: Page, inbox: Inbox): Markup {
  const { input } = page.words;
  const { text, reading, refusal } = inbox;
  const isShown = text.length <= LONGEST_SHOWN;
  const pick = (event: Event): void => {
    const chooser = event.target as HTMLInputElement;
    if (chooser.files?.[0]) inbox.readFile(chooser.files[0]);
    chooser.value = "";
  };
  const formats = [["", input.recognise], ...Object.entries(input.formats)];
  const setFormat = (event: Event): void => {
    inbox.format = (typed(event) as Format) || undefined;
    inbox.read(text);
  };
  return html`<label class="field"><span class="muted">${input.hint}</span>
      <textarea rows="6" autofocus spellcheck="false" autocapitalize="off" placeholder=${isShown ? EXAMPLE : input.tooLongToShow}
        .value=${isShown ? text : ""} aria-invalid=${refusal !== null}
        @input=${(event: Event) => inbox.read((event.target as HTMLTextAreaElement).value)}></textarea></label>
    <div class="row">
      <select aria-label=${input.format} @change=${setFormat}>
        ${formats.map(([format, name]) => html`<option value=${format} .selected=${format === (inbox.format ?? "")}>${name}</option>`)}
      </select>
      <button type="button" @click=${(event: Event) => ((event.currentTarget as Element).nextElementSibling as HTMLElement).click()}>${input.file}</button>
      <input type="file" hidden @change=${pick} />
    </div>
    ${refusal ? refused(page, inbox, refusal) : nothing}
    ${reading ? understood(page, inbox, reading) : nothing}
    <details><summary>${input.copyOut}</summary><div class="stack">${writtenOut(page, inbox)}</div></details>`;
}

export function readingStrip(page: Page, inbox: Inbox): Markup {
  const { reading, shown, notes, differing } = inbox;
  if (!reading || !shown || shown.problem !== page.store.problem) return nothing;
  const { input } = page.words;
  const [{ index }, count] = [shown, reading.count()];
  const turn = (offset: number) => (): void => inbox.open((index + offset + count) % count);
  const { store } = page;
  const findMistake = (): void => {
    openComparison(store);
    queueMicrotask(() => page.board.shadowRoot?.querySelector<HTMLElement>(".asking input")?.focus());
  };
  const facts = [
    input.formats[reading.format()],
    count > 1 && input.caseOf(index + 1, count),
    store.mode?.isSteppable && answerOf(page, reading, index),
    count > 1 && differing.length > 0 && input.differing(differing.length),
  ];
  const dismiss = (): void => {
    inbox.shown = null;
    page.changed();
  };
  return html`<div class="strip row">
    <p role="status">${rich(facts.filter(Boolean).join(" · "))}</p>
    ${count > 1 ? [iconButton("back", input.previous, turn(-1)), iconButton("step", input.next, turn(1))] : nothing}
    ${button([count > 1 ? input.answers : input.text, notes.length > 0 && input.notes(notes.length)].filter(Boolean).join(", "), () => page.openDialog("input"), "small")}
    ${compares(store.view) || store.view.readonly ? nothing : button(input.findMistake, findMistake, "small")}
    <span class="muted note">${notes[0] ? input.note(notes[0]) : nothing}</span>
    ${iconButton("close", page.store.words.dismiss, dismiss, { style: "quiet push" })}
  </div>`;
}
