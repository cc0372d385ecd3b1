// What the check has come to, its groups of tests, and what to do next.
import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import { button, type Markup, rich } from "../../../../widgets";
import { icon } from "../../../../widgets/icons";
import type { Page } from "../../../common/feature";
import { taskLink } from "../../../common/place-link";
import { failureOf, isPass, type Report, type Result, taskOf } from "../../../common/programs/result";
import { runnerFor } from "../../../common/programs/runners";
import { downloadControls } from "../../../common/programs/runtimes/view";
import { builtInTasks, infoOf, inLanguage, nameOf } from "../../../common/programs/tasks";
import { aboutQueue, type Sentence, verdictOf } from "../../../common/programs/verdict";
import { verdictWords } from "../../../common/programs/words";
import { taskAfter } from "../../progress";
import { practiceWords } from "../../words";
import type { Notice, TaskPage } from "../task-page";
import { testerSteps } from "./tester";

function sentence({ role, text }: Sentence): Markup {
  if (role === "message") return html`<pre class="message">${text}</pre>`;
  return html`<p class=${role === "aside" ? "muted" : role}>${rich(text)}</p>`;
}

const headline = (text: string): Markup => sentence({ role: "headline", text });

function notice(page: Page, { pane }: TaskPage, said: Notice): unknown {
  const words = practiceWords(page.language);
  // A file's name is the user's text, in which asterisks mean nothing.
  if (said.kind === "bad-file")
    return html`<p class="headline">${page.words.input.fileTroubles[said.trouble](said.name)}</p>`;
  if (said.kind === "no-program") return html`<p class="headline">${words.noProgram(said.name)}</p>`;
  const log = said.kind === "pasted-log" ? pane.evidence?.log : null;
  const blame = log && aboutQueue(log, verdictWords(page.language, page.store.words), words.noBrokenRule);
  return [headline(words.notices[said.kind]), blame ? sentence(blame) : nothing];
}

function invitation(page: Page, { subject, byHand }: TaskPage): unknown {
  const words = practiceWords(page.language);
  if (byHand) return headline(words.byHand.invitation);
  const [ask, promise] =
    subject.task === null ? words.invitationToPaste(builtInTasks().length) : words.invitationToWrite;
  return [headline(ask), sentence({ role: subject.task === null ? "note" : "aside", text: promise })];
}

/** The verdict speaks of "this board", which it must not beside the task's own. */
function isFailureHidden({ pane }: TaskPage, result: Result | null): boolean {
  return pane.tab === "task" && Boolean(failureOf(result));
}

function status(page: Page, taskPage: TaskPage): unknown {
  const { state } = taskPage.check;
  const { language } = page;
  if (state.name === "running") return headline(practiceWords(language).phases[state.progress.phase]);
  if (taskPage.notice)
    return guard([taskPage.notice, language], () => taskPage.notice && notice(page, taskPage, taskPage.notice));
  if (state.name === "idle") return invitation(page, taskPage);
  if (isFailureHidden(taskPage, state.result)) return headline(practiceWords(language).failedBefore);
  // Following a log is too much work for each step of the board.
  return guard([state.result, language], () => verdictOf(state.result, language).map(sentence));
}

function groups(page: Page, { check, notice }: TaskPage): Markup {
  const { state, result } = check;
  const words = practiceWords(page.language);
  let shown: Report["groups"] = [];
  if (state.name === "running") shown = state.progress.groups;
  else if (result?.kind === "judged" && result.by !== "hand" && !result.given && !notice) shown = result.report.groups;
  // The tester mixes the groups, the smallest input first, so one that it has not finished was not skipped.
  if (result?.kind === "judged" && result.by === "tester") shown = shown.filter(({ state }) => state !== "untried");
  if (shown.length === 0) return nothing;
  const signs = { passed: icon("right"), failed: icon("close"), untried: nothing };
  const items = shown.map(
    ({ group, state }) => html`<li><span class="dot ${state}">${signs[state]}</span>
      ${words.groups[group]}<span class="unseen">: ${words.groupStates[state]}</span></li>`,
  );
  return html`<ul class="groups row" aria-label=${words.tests}>${items}</ul>`;
}

function nextSteps(page: Page, taskPage: TaskPage, result: Result | null): unknown[] {
  const { language } = page;
  const { pane, input, subject } = taskPage;
  const words = practiceWords(language);
  if (result?.kind === "unknown-task") {
    const tryAs = (task: string) => (): void => {
      taskPage.chooseTask(task);
      taskPage.run();
    };
    return result.likely.map((task, rank) =>
      button(words.tryAs(nameOf(task, language)), tryAs(task), rank ? "" : "primary"),
    );
  }
  if (isPass(result) && !subject.review) {
    const next = taskAfter(taskOf(result));
    const onward = next ? words.next(inLanguage(infoOf(next).title, language)) : words.allTasks;
    const watch = (): void => taskPage.run({ text: input?.text ?? "", case: input?.case ?? 0 });
    return [
      taskLink(page, next ?? "", onward, "button primary"),
      input?.solution && runnerFor(taskPage.language) ? button(words.watchIt, watch) : nothing,
    ];
  }
  if (isFailureHidden(taskPage, result))
    return [button(words.showFailure, () => pane.showEvidence(pane.evidence), "small")];
  if (!pane.step || pane.mode?.shownStep) return [];
  return [button(words.toStep, () => pane.choose(pane.tab === "both" ? "both" : "theirs"), "small")];
}

export function verdict(page: Page, taskPage: TaskPage): Markup {
  const result = taskPage.notice ? null : taskPage.check.result;
  const isPassed = isPass(result);
  const isIdle = taskPage.check.state.name === "idle" && !taskPage.notice;
  return html`<div class="verdict ${isPassed ? "passed" : ""} ${isIdle ? "idle" : ""}">
    ${isPassed ? html`<span class="dot passed seal">${icon("right")}</span>` : nothing}
    <div class="stack">
      <div class="stack" role="status">${status(page, taskPage)}</div>
      ${result?.kind === "not-runnable" && result.language === "java" ? testerSteps(page, taskPage) : nothing}
      <div class="row after">${groups(page, taskPage)}
        <span class="row next">${taskPage.check.state.name === "running" ? nothing : nextSteps(page, taskPage, result)}
          ${taskPage.download ? downloadControls(taskPage.download, page.language, () => taskPage.run()) : nothing}</span></div>
    </div>
  </div>`;
}
