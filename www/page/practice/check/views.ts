// The screen: the verdict, the program, its queue, the failing input, and checking by hand.
import { keyed } from "lit/directives/keyed.js";
import { html, nothing } from "lit/html.js";
import { range, same } from "../../../engine/squares";
import { checkFormats, type Format } from "../../../engine/wasm";
import { button, choice, iconButton, type Markup, rich, typed } from "../../../widgets";
import { copyable } from "../../common/copy";
import type { Content, Page } from "../../common/feature";
import { fileButton } from "../../common/files";
import type { Checkup } from "./checkup";
import { editor, type LitLine } from "./editor";
import { receiveFile } from "./receive";
import type { Failure } from "./result";
import { lineOfError } from "./source";
import { verdict } from "./verdict";
import { SIDES, type Watching } from "./watching";

const CHIPS = 8;
const LONGEST_OUTPUT = 400;

function litLine({ result, isFresh, run, step }: Checkup, mode: Watching): LitLine | null {
  if (!isFresh || run) return null;
  if (mode.line !== null && (step || !mode.clock.atEnd)) return { line: mode.line, isBlamed: mode.shownStep !== null };
  const report = result?.kind === "report" ? result.report : null;
  const error = result?.kind === "syntax-error" ? result.message : (report?.failure?.errors ?? report?.crash);
  const line = lineOfError(error ?? "");
  return line === null ? null : { line, isBlamed: true };
}

function formatChooser(page: Page, checkup: Checkup): Markup {
  const { input } = page.words;
  const chosen = checkup.draft.format ?? checkup.byHand?.format ?? "";
  const options = [["", input.recognise], ...checkFormats().map((format) => [format, input.formats[format]])];
  return html`<select aria-label=${input.format} @change=${(event: Event) => checkup.chooseFormat((typed(event) as Format) || null)}>
    ${options.map(([format, name]) => html`<option value=${format} .selected=${format === chosen}>${name}</option>`)}
  </select>`;
}

function program(page: Page, checkup: Checkup, mode: Watching): Markup {
  const { words, run, draft } = checkup;
  const request =
    typeof run?.progress === "object" && run.progress.planned > run.progress.tried + 1 ? run.progress : null;
  // Check stays where it is while it runs, so that a double click cannot stop what it began.
  return html`<div class="row tools">
      <label class="heading" for="program">${words.program}</label>
      <span class="row push">
        ${run ? html`<progress aria-label=${words.progress} max=${request?.planned ?? 1} value=${request?.tried ?? nothing}></progress>${button(words.stop, () => run.stop())}` : nothing}
        <button type="button" class="primary" aria-disabled=${run !== null} @click=${() => checkup.check()}>${words.check}</button>
      </span>
    </div>
    ${editor(checkup, litLine(checkup, mode))}
    <div class="row options">
      ${formatChooser(page, checkup)}
      ${fileButton(page.words.input.file, ([file]) => receiveFile(checkup, file))}
      ${draft.earlier ? button(words.bringBack, () => checkup.receive(draft.earlier), "quiet") : nothing}
      ${checkup.isSaved || !draft.source ? nothing : html`<span class="muted">${words.notSaved}</span>`}
    </div>`;
}

function queue({ store }: Page, { words }: Checkup, { theirs, shownStep }: Watching): Markup {
  if (!theirs) return nothing;
  const waiting = theirs.search.itemCount();
  const { layer } = theirs.trace.moment;
  const blamed = shownStep && "square" in shownStep.breach ? shownStep.breach.square : null;
  const chips = (from: number, to: number): Markup[] =>
    range(Math.min(to, waiting) - from, from).map((place) => {
      const [square, distance] = theirs.search.item(place);
      const state = same(square, blamed) ? "blamed" : distance > layer ? "next" : "";
      return html`<li class=${state}>${store.words.name(square)}</li>`;
    });
  const hidden = Math.max(0, waiting - CHIPS);
  const gap = hidden > 0 ? html`<li class="muted">… ${store.words.queue.more(hidden)} …</li>` : nothing;
  return html`<h3 class="heading">${words.queue(waiting)}</h3>
    <ol class="their-queue">${chips(0, CHIPS / 2)}${gap}${chips(CHIPS / 2 + hidden, waiting)}</ol>`;
}

function failingInput(page: Page, { words }: Checkup, format: Format, { input, expected, got }: Failure): Markup {
  const output = (name: string, text: string): Markup =>
    html`<div><h3 class="heading">${name}</h3><pre>${text.trimEnd().slice(0, LONGEST_OUTPUT).split("\n", 6).join("\n") || "–"}</pre></div>`;
  return html`<div class="evidence">
    <div><h3 class="heading">${words.failingInput} · ${page.words.input.formats[format]}</h3>
      ${copyable(page, words.failingInput, input, { isCompact: true })}</div>
    <div class="outputs">${output(words.expected, expected)}${output(words.got, got)}</div>
  </div>`;
}

function byHand(page: Page, checkup: Checkup): Markup {
  const { byHand: state, draft } = checkup;
  const words = checkup.words.byHand;
  const answer = (end: "exited" | "timed-out") => (event: Event) => {
    const part = (event.currentTarget as Element).closest(".by-hand");
    const box = part?.querySelector<HTMLTextAreaElement>("[required]");
    // The second click of a double click would answer for an input that was never run.
    if (!box || (event as MouseEvent).detail > 1 || (end === "exited" && !box.reportValidity())) return;
    checkup.answerByHand(box.value, end);
    queueMicrotask(() => part?.querySelector<HTMLElement>(".clip button, summary")?.focus());
  };
  const { request, result, format } = state ?? {};
  const asking =
    request &&
    format &&
    html`
    <p>${result ? words.oneMore : rich(words.run(request.tried + 1, request.planned, page.words.input.formats[format]))}
      ${draft.byHand.length === 0 ? words.otherFormat : nothing}</p>
    ${copyable(page, words.input, request.input, { isCompact: true })}
    <label class="field"><span class="muted">${words.printed}</span>
      ${keyed(draft.byHand.length, html`<textarea required rows="2" spellcheck="false" autocapitalize="off"></textarea>`)}</label>
    <div class="row">${button(words.submit, answer("exited"), "primary")}${button(words.hung, answer("timed-out"))}</div>`;
  const travel = html`<div class="row">${button(words.takeBack, () => checkup.replaceRunsByHand(draft.byHand.slice(0, -1)), "small")}
    ${button(words.again, () => checkup.replaceRunsByHand([]), "small")}</div>`;
  const toggle = ({ target }: Event): void => {
    const isOpen = (target as HTMLDetailsElement).open;
    if (isOpen !== (state !== null)) checkup.unfoldByHand(isOpen);
  };
  return html`<details class="by-hand" .open=${state !== null} @toggle=${toggle}><summary>${words.title}</summary>
    <div class="stack">${asking ?? nothing}${state && draft.byHand.length > 0 ? travel : nothing}<p class="muted">${words.logHint}</p></div>
  </details>`;
}

/** The parts around the board, which the page's grid places. */
export function checkScreen(page: Page, checkup: Checkup): Content {
  const { mode, words, result, log, step, run } = checkup;
  if (!mode) return { body: nothing };
  const { failure, format } = result?.kind === "report" ? result.report : {};
  // A board that is left from before would be taken for the failing one.
  const board = log || failure?.problem ? "has-board" : failure ? "hides-board" : "";
  const sides = SIDES.map((side) => [side, words.sides[side]] as const);
  const close = (): void => {
    page.open("explore");
    document.querySelector<HTMLElement>("header .opens-practice")?.focus();
  };
  const toStep = (): void => checkup.showSide(mode.watch.side === "both" ? "both" : "theirs");
  return {
    classes: `checking ${board}`,
    showsBoard: true,
    body: html`<div class="verdict">
        <h2 class="unseen">${words.title}</h2>
        <div class="stack" role="status">${verdict(page, checkup)}</div>
        ${iconButton("close", page.store.words.close, close, { style: "quiet" })}
      </div>
      <div class="sides row">
        ${log ? choice(words.sides.label, sides, mode.watch.side, (side) => checkup.showSide(side)) : nothing}
        ${step ? html`<button type="button" class="small" aria-disabled=${mode.shownStep !== null} @click=${toStep}>${words.toStep}</button>` : nothing}
      </div>`,
    below: html`<div class="checkup">
      ${program(page, checkup, mode)}${queue(page, checkup, mode)}
      ${failure && format && !run ? failingInput(page, checkup, format as Format, failure) : nothing}${byHand(page, checkup)}
    </div>`,
  };
}
