// The program with its controls, and its queue.
import { html, nothing } from "lit/html.js";
import { range } from "../../../../engine/squares";
import { languageOf, lineOfError } from "../../../../engine/wasm";
import { button, choice, type Markup, typed } from "../../../../widgets";
import type { Page } from "../../../common/feature";
import { fileButton } from "../../../common/files";
import { messageOf } from "../../../common/programs/result";
import { LANGUAGE_NAMES } from "../../../common/programs/runners";
import { builtInTasks, nameOf } from "../../../common/programs/tasks";
import { practiceWords } from "../../words";
import { editor, type LitLine } from "../editor";
import type { PicturePane } from "../picture-pane";
import { receiveFile } from "../receive";
import type { TaskPage } from "../task-page";

const CHIPS = 8;
const LONGEST_PREVIEW = 40;

function litLine({ check, isResultFresh, pane }: TaskPage): LitLine | null {
  if (!isResultFresh) return null;
  const { mode } = pane;
  // With no search to play, as for a slow line, the step's line stays lit.
  const step = check.result?.kind === "judged" ? check.result.log?.step : null;
  if (step?.line && (step.rule === "slow-line" || !pane.isShown)) return { line: step.line, isBlamed: true };
  const line = mode?.line ?? null;
  if (mode && line !== null && (pane.step || !mode.clock.atEnd)) return { line, isBlamed: mode.shownStep !== null };
  const failing = lineOfError(messageOf(check.result));
  return failing === null ? null : { line: failing, isBlamed: true };
}

function taskChooser({ language }: Page, taskPage: TaskPage): Markup {
  const words = practiceWords(language);
  const chosen = taskPage.draft.chosenTask ?? taskPage.byHand?.rounds.task ?? "";
  const option = (id: string, name: string): Markup =>
    html`<option value=${id} .selected=${id === chosen}>${name}</option>`;
  const ideas = Object.entries(words.ideas).map(([idea, [title]]) => {
    const tasks = builtInTasks().filter((task) => task.idea === idea);
    return html`<optgroup label=${title}>${tasks.map(({ id }) => option(id, nameOf(id, language)))}</optgroup>`;
  });
  return html`<select aria-label=${words.taskChooser} @change=${(event: Event) => taskPage.chooseTask(typed(event) || null)}>
    ${option("", words.recognise)}${ideas}</select>`;
}

/** The latest is one press away, and the others are in a list. */
function earlierPrograms({ language }: Page, taskPage: TaskPage): Markup {
  const words = practiceWords(language);
  const [latest, ...older] = taskPage.draft.earlier;
  if (latest === undefined) return nothing;
  const choose = (event: Event): void => {
    const list = event.target as HTMLSelectElement;
    const source = older[list.selectedIndex - 1];
    list.selectedIndex = 0;
    if (source) taskPage.receiveProgram(source, null);
  };
  const options = older.map((source) => {
    const lines = source.trim().split("\n");
    return html`<option>${words.lines(lines.length)}: ${lines.at(-1)?.trim().slice(0, LONGEST_PREVIEW)}</option>`;
  });
  return html`${button(words.bringBack, () => taskPage.receiveProgram(latest, null), "quiet")}
    ${older.length > 0 ? html`<select class="older" aria-label=${words.older} @change=${choose}><option>${words.older}</option>${options}</select>` : nothing}`;
}

function controls(page: Page, taskPage: TaskPage): Markup {
  const words = practiceWords(page.language);
  const { check, languages } = taskPage;
  const { state } = check;
  let beside: unknown = nothing;
  if (state.name === "running") {
    const { tried, planned } = state.progress;
    const isCounted = planned > tried + 1;
    beside = html`<progress aria-label=${words.progress} max=${planned || 1} value=${isCounted ? tried : nothing}></progress>
      ${button(words.stop, () => check.stop())}`;
  } else if (languages.length > 1) {
    const options = languages.map((language) => [language, LANGUAGE_NAMES[language]] as const);
    beside = choice(words.language, options, taskPage.language, (language) => taskPage.chooseLanguage(language));
  }
  // Check stays where it is while it runs, so that a double click cannot stop what it began.
  return html`<div class="row tools">
    <span class="heading" aria-hidden="true">${words.program}</span>
    <span class="row push">${beside}
      <button type="button" class="primary" aria-disabled=${state.name === "running"} @click=${() => taskPage.run()}>${words.check}</button>
    </span>
  </div>`;
}

export function program(page: Page, taskPage: TaskPage): Markup {
  const words = practiceWords(page.language);
  const { draft, subject } = taskPage;
  const canStartOver = draft.starter !== "" && !draft.isUntouched;
  const box = editor({
    draft,
    source: draft.source,
    language: (subject.task === null && languageOf(draft.source)) || taskPage.language,
    label: words.program,
    isUntouched: draft.isUntouched && draft.starter !== "",
    placeholder: words.placeholder,
    lit: litLine(taskPage),
    onEdit: (source) => taskPage.edit(source),
    onCheck: () => taskPage.run(),
  });
  return html`${controls(page, taskPage)}${box}
    <div class="row options">
      ${subject.task === null ? taskChooser(page, taskPage) : nothing}
      ${fileButton(page.words.input.file, ([file]) => receiveFile(taskPage, file))}
      ${canStartOver ? button(words.startOver, () => taskPage.receiveProgram(draft.starter, null), "quiet") : nothing}
      ${earlierPrograms(page, taskPage)}
    </div>`;
}

export function queue({ store, language }: Page, { mode }: PicturePane): Markup {
  if (!mode?.theirs) return nothing;
  const { theirs, shownStep } = mode;
  const { item } = mode.watch.words();
  const waiting = theirs.search.itemCount();
  const { layer } = theirs.trace.moment;
  const blamed = shownStep && "square" in shownStep.breach ? item(shownStep.breach.square) : null;
  const chips = (from: number, to: number): Markup[] =>
    range(Math.min(to, waiting) - from, from).map((place) => {
      const [held, distance] = theirs.search.item(place);
      const state = item(held) === blamed ? "blamed" : distance > layer ? "next" : "";
      return html`<li class=${state}>${item(held)}</li>`;
    });
  const hidden = Math.max(0, waiting - CHIPS);
  const gap = hidden > 0 ? html`<li class="muted">… ${store.words.queue.more(hidden)} …</li>` : nothing;
  return html`<h3 class="heading">${practiceWords(language).queue(waiting)}</h3>
    <ol class="their-queue">${chips(0, CHIPS / 2)}${gap}${chips(CHIPS / 2 + hidden, waiting)}</ol>`;
}
