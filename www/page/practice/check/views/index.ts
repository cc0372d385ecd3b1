// A task's page: its name, the verdict, the picture and the program. The page's grid places these four.
import { html, nothing } from "lit/html.js";
import { choice, type Markup } from "../../../../widgets";
import { icon } from "../../../../widgets/icons";
import type { Content, Page } from "../../../common/feature";
import { taskLink } from "../../../common/place-link";
import { infoOf, inLanguage } from "../../../common/programs/tasks";
import { verdictWords } from "../../../common/programs/words";
import { practiceWords } from "../../words";
import type { Tab } from "../picture-pane";
import type { TaskPage } from "../task-page";
import { byHand } from "./by-hand";
import { failingInput, taskInput } from "./inputs";
import { program, queue } from "./program";
import { statement } from "./statement";
import { verdict } from "./verdict";

function heading(page: Page, { task, subject }: TaskPage): Markup {
  const words = practiceWords(page.language);
  const info = task === null ? null : infoOf(task);
  const aside = subject.review?.title ?? info?.judge;
  return html`${taskLink(page, "", [icon("back"), words.allTasks], "back")}
    <h2>${info ? inLanguage(info.title, page.language) : words.title} ${aside ? html`<span class="muted">${aside}</span>` : nothing}</h2>`;
}

function tabs(page: Page, { task, pane }: TaskPage): Markup {
  const words = practiceWords(page.language);
  const { sides } = verdictWords(page.language, page.store.words);
  const options: [Tab, string][] = task === null ? [] : [["task", words.task]];
  if (pane.evidence?.log?.hasSearch) options.push(["theirs", sides.theirs]);
  if (pane.evidence) options.push(["right", sides.right]);
  if (pane.evidence?.log?.hasSearch) options.push(["both", sides.both]);
  return options.length > 1 ? choice(words.show, options, pane.tab, (tab) => pane.choose(tab)) : nothing;
}

export function taskPageView(page: Page, taskPage: TaskPage): Content {
  const { task, pane, input } = taskPage;
  // With no board of a failure to show, the statement takes its place.
  const showsTask = task !== null && (pane.tab === "task" || !pane.isShown);
  return {
    classes: `task-page ${showsTask || pane.isShown ? "has-picture" : ""}`,
    body: html`<div class="task-heading row">${heading(page, taskPage)}<span class="push">${tabs(page, taskPage)}</span></div>
      ${verdict(page, taskPage)}
      <div class="picture ${showsTask ? "with-statement" : ""}">
        ${showsTask ? statement(page, task) : nothing}${pane.board}
      </div>
      <div class="program">
        ${program(page, taskPage)}${queue(page, pane)}
        ${pane.tab === "task" && input ? taskInput(page, taskPage, input) : failingInput(page, taskPage)}
        ${taskPage.subject.review ? nothing : byHand(page, taskPage)}
      </div>`,
  };
}
