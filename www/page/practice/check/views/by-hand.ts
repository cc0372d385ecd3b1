import { keyed } from "lit/directives/keyed.js";
import { html, nothing } from "lit/html.js";
import { button, type Markup, rich } from "../../../../widgets";
import { copyable } from "../../../common/copy";
import type { Page } from "../../../common/feature";
import { nameOf } from "../../../common/programs/tasks";
import { practiceWords } from "../../words";
import type { HandCheck } from "../by-hand";
import type { TaskPage } from "../task-page";

/** One round: an input to run, and a box for what the program printed. */
function round(page: Page, taskPage: TaskPage, check: HandCheck): Markup {
  const { request, result, rounds } = check;
  if (!request) return nothing;
  const words = practiceWords(page.language).byHand;
  const answer = (how: "printed" | "silent" | "hung") => (event: Event) => {
    const part = (event.currentTarget as Element).closest(".by-hand");
    const box = part?.querySelector<HTMLTextAreaElement>(".printed-text");
    // The second click of a double click would answer for an input that was never run.
    if (!box || (event as MouseEvent).detail > 1 || (how === "printed" && !box.reportValidity())) return;
    taskPage.enterRounds(check.withAnswer(how === "silent" ? "" : box.value, how === "hung" ? "timed-out" : "exited"));
    queueMicrotask(() => (part?.querySelector<HTMLElement>(".clip button") ?? part?.querySelector("summary"))?.focus());
  };
  const task = nameOf(rounds.task, page.language);
  let ask = words.run(request.tried + 1, request.planned, task);
  if (check.asksForGiven) ask = words.runOwn(task);
  else if (result?.report.failure) ask = words.oneMore;
  const mayBeOtherTask = taskPage.subject.task === null && rounds.runs.length === 0;
  return html`<p>${rich(ask)} ${mayBeOtherTask ? words.otherTask : nothing}</p>
    ${copyable(page, words.input, request.input, { isCompact: true })}
    <label class="field"><span class="muted">${words.printed}</span>
      ${keyed(rounds, html`<textarea class="printed-text" required rows="2" spellcheck="false" autocapitalize="off"></textarea>`)}</label>
    <div class="row">${button(words.submit, answer("printed"), "primary")}${button(words.silent, answer("silent"))}
      ${button(words.hung, answer("hung"))}</div>`;
}

function wayBack(page: Page, taskPage: TaskPage, { rounds }: HandCheck): Markup {
  if (rounds.runs.length === 0) return nothing;
  const words = practiceWords(page.language).byHand;
  const keep = (count: number) => (): void => taskPage.enterRounds({ ...rounds, runs: rounds.runs.slice(0, count) });
  return html`<div class="row">${button(words.takeBack, keep(-1), "small")}${button(words.again, keep(0), "small")}</div>`;
}

export function byHand(page: Page, taskPage: TaskPage): Markup {
  const check = taskPage.byHand;
  const words = practiceWords(page.language).byHand;
  const toggle = ({ target }: Event): void => {
    const isOpen = (target as HTMLDetailsElement).open;
    if (isOpen !== (taskPage.byHand !== null)) taskPage.unfoldByHand(isOpen);
  };
  return html`<details class="by-hand" .open=${check !== null} @toggle=${toggle}><summary>${words.title}</summary>
    <div class="stack">${check && [round(page, taskPage, check), wayBack(page, taskPage, check)]}
      <p class="muted">${words.logHint}</p></div>
  </details>`;
}
