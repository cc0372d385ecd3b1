// The input under the program: the task's, which can be edited, or the one on which the program failed.
import { html, nothing } from "lit/html.js";
import { button, iconButton, type Markup } from "../../../../widgets";
import { copyable } from "../../../common/copy";
import type { Page } from "../../../common/feature";
import { failureOf } from "../../../common/programs/result";
import { runnerFor } from "../../../common/programs/runners";
import { practiceWords } from "../../words";
import type { TaskInput } from "../task-input";
import type { TaskPage } from "../task-page";

const MOST_ROWS = 5;
const LONGEST_OUTPUT = 400;
/** A text box chokes on the largest inputs. */
const LONGEST_EDITED = 200_000;

function output(name: string, text: string): Markup {
  const whole = text.trimEnd();
  const shown = whole.slice(0, LONGEST_OUTPUT).split("\n", MOST_ROWS).join("\n");
  return html`<div><h3 class="heading">${name}</h3><pre>${shown || "–"}${shown === whole ? "" : " …"}</pre></div>`;
}

function casePicker(page: Page, taskPage: TaskPage, input: TaskInput): Markup {
  const count = input.solution?.cases.length ?? 0;
  if (count < 2) return nothing;
  const words = page.words.input;
  const turn = (by: number) => (): void => taskPage.showCase((input.case + by + count) % count);
  return html`${iconButton("back", words.previous, turn(-1))}<span class="muted">${words.caseOf(input.case + 1, count)}</span>
    ${iconButton("step", words.next, turn(1))}`;
}

export function taskInput(page: Page, taskPage: TaskPage, input: TaskInput): Markup {
  const words = practiceWords(page.language);
  const { text, solution, refusal, isExample, nextExample, task } = input;
  const isLong = text.length > LONGEST_EDITED;
  const edit = (event: Event): void => taskPage.editInput((event.target as HTMLTextAreaElement).value);
  const tryIt = runnerFor(taskPage.language)
    ? () => taskPage.run({ text, case: input.case })
    : () => taskPage.enterRounds({ task, given: text, runs: [], source: "" });
  const notes = [
    refusal && html`<p class="refused" role="alert">${words.badInput(refusal)}</p>`,
    solution?.outsideLimits && html`<p class="muted">${words.outsideLimits(solution.outsideLimits)}</p>`,
    solution && !input.picture && html`<p class="muted">${words.noPicture}</p>`,
  ];
  return html`<div class="evidence task-input">
    <div><label class="heading" for="task-input">${isExample ? words.example : words.ownInput}</label>
      <textarea id="task-input" wrap=${solution?.arguments ? "soft" : "off"} spellcheck="false" autocapitalize="off" ?readonly=${isLong} aria-invalid=${refusal !== null}
        rows=${Math.max(2, text.trimEnd().split("\n", MOST_ROWS).length)} .value=${isLong ? `${text.slice(0, 1000)}…` : text}
        @input=${edit} @change=${() => taskPage.linkInput()}></textarea></div>
    <div class="outputs">${output(words.answer, solution?.output ?? "")}</div>
    <div class="row options">
      ${solution && !solution.outsideLimits ? button(words.runOnIt, tryIt) : nothing}${casePicker(page, taskPage, input)}
      ${nextExample === text ? nothing : button(isExample ? words.nextExample : words.backToExample, () => taskPage.receiveInput(nextExample), "quiet")}
      ${notes.filter(Boolean)}
    </div>
  </div>`;
}

export function failingInput(page: Page, taskPage: TaskPage): Markup {
  const words = practiceWords(page.language);
  const failure = failureOf(taskPage.check.result);
  if (!failure) return taskPage.input ? taskInput(page, taskPage, taskPage.input) : nothing;
  const keep = button(words.editIt, () => taskPage.receiveInput(failure.input));
  return html`<div class="evidence">
    <div><h3 class="heading">${words.failingInput}</h3>
      ${copyable(page, words.failingInput, failure.input, { isCompact: true, more: keep })}</div>
    <div class="outputs">${output(words.expected, failure.expected)}${output(words.got, failure.got)}</div>
  </div>`;
}
