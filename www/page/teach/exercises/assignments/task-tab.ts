// The tab in which a teacher writes a programming task and gives it out.
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { html, nothing } from "lit/html.js";
import { isRefusal, type TaskInfo, taskTests } from "../../../../engine/wasm";
import { readPalette } from "../../../../scene/palette";
import { button, type Markup, typed } from "../../../../widgets";
import { downloadText, fileButton, fileNameOf } from "../../../common/files";
import { assignmentLink } from "../../../common/programs/assignment-link";
import { builtInTasks, nameOf } from "../../../common/programs/tasks";
import type { Assignment } from "../class/shapes";
import type { Exercises } from "../exercises";
import { removeButton, undoButton } from "../fields";
import { givingOut } from "../giving-out";
import { assignmentWords } from "../words";
import { stillOf } from "./still";
import { TaskForm } from "./task-form";
import { taskRefusal } from "./task-refusal";
import { copyOfBuiltIn, titleOf } from "./task-text";
import { downloadZip } from "./zip";

export function assignmentMenu({ assignments, page, class: open }: Exercises): Markup {
  const { chosen } = assignments;
  const options = open.assignments.all.map(
    (one, nth) =>
      html`<option value=${one.id} .selected=${live(one === chosen)}>${titleOf(one.task, page.language)} (#${nth + 1})</option>`,
  );
  return html`<label class="field"><span class="muted">${assignmentWords(page.language).assignment}</span>
    <select @change=${(event: Event) => assignments.choose(typed(event))}>${options.reverse()}</select></label>`;
}

/** The teacher's own tasks, of every class, come before the built-in ones. */
function beginning(exercises: Exercises): Markup {
  const { assignments, classes, page } = exercises;
  const { language } = page;
  const words = assignmentWords(language);
  const own = classes.all.flatMap((one) =>
    one.assignments.all.map(({ task }) => ({
      label: `${titleOf(task, language)} (${exercises.nameOf(one)})`,
      task: () => task,
    })),
  );
  const builtIn = builtInTasks().map(({ id, toml }) => ({
    label: nameOf(id, language),
    task: () => copyOfBuiltIn(toml, language),
  }));
  const models = [...own, ...builtIn];
  const begin = (event: Event): void => {
    const menu = (event.target as Element).parentElement?.querySelector("select");
    const model = models[menu?.selectedIndex ?? 0];
    if (model && (event as MouseEvent).detail <= 1) assignments.add(model.task());
  };
  return html`<div class="row ends"><label class="field"><span class="muted">${words.beginFrom}</span>
      <select>${models.map(({ label }) => html`<option>${label}</option>`)}</select></label>
    ${button(words.begin, begin, assignments.chosen ? "" : "primary")}
    ${fileButton(words.openTask, ([file]) => exercises.openFile(file, "task"))}</div>`;
}

function example({ page }: Exercises, task: string, { title, statement, examples }: TaskInfo): Markup {
  const words = assignmentWords(page.language);
  const [first] = examples;
  const withCode = (text: string): unknown[] =>
    text.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
  const picture = first ? stillOf(task, first.input, 0, readPalette(document.documentElement), words.rightSearch) : "";
  return html`<section class="stack task-example" aria-label=${words.example}>
    <h3>${title[page.language]}</h3>
    ${(statement[page.language] ?? "").split(/\n\s*\n/).map((paragraph) => html`<p>${withCode(paragraph)}</p>`)}
    <div class="row"><div><p class="heading">${words.input}</p><pre>${first?.input}</pre></div>
      <div><p class="heading">${words.answer}</p><pre>${first?.output}</pre></div>${unsafeHTML(picture)}</div>
  </section>`;
}

function givingTaskOut(exercises: Exercises, task: string, info: TaskInfo): Markup {
  const { language } = exercises.page;
  const words = assignmentWords(language);
  const title = info.title[language] ?? "";
  const saveTests = (): void => {
    const files = taskTests(task).flatMap(({ name, group, input, answer }) => {
      const path = `data/${group === "samples" ? "sample" : "secret"}/${name}`;
      return [
        [`${path}.in`, input],
        [`${path}.ans`, answer],
      ];
    });
    downloadZip(fileNameOf(title, "tests.zip"), Object.fromEntries(files));
  };
  return html`<h3>${words.giveOut}</h3><p class="muted">${words.giveOutHint}</p>
    ${givingOut(exercises, assignmentLink(task), title, words.link)}
    <h3>${words.otherGraders}</h3>
    <div class="row">${button(words.saveTests, saveTests)}
      ${button(words.saveTask, () => downloadText(fileNameOf(title, "toml"), "application/toml", task))}</div>
    ${info.severalAnswers ? html`<p class="local">${words.severalAnswers}</p>` : nothing}`;
}

function editor(exercises: Exercises, assignment: Assignment): Markup {
  const { assignments, page, class: open } = exercises;
  const { id, task } = assignment;
  const words = assignmentWords(page.language);
  const info = assignments.describe(task);
  const form = new TaskForm(task, words, page.language, (task) => open.assignments.update(id, { task }));
  const remove = (): (() => void) => {
    const restorePrograms = open.programs.remove(open.programs.all.filter((program) => program.assignment === id));
    const restoreAssignment = open.assignments.remove([assignment]);
    return () => {
      restoreAssignment();
      restorePrograms();
    };
  };
  const look = [task, page.language, document.documentElement.className];
  const shown = isRefusal(info)
    ? taskRefusal(exercises, assignment)
    : html`${guard(look, () => example(exercises, task, info))}${givingTaskOut(exercises, task, info)}`;
  return html`<div class="columns">
    <div class="stack"><div class="row ends">${assignmentMenu(exercises)}
        ${removeButton(exercises, "assignment", exercises.words.delete, remove)}</div>
      ${keyed(id, form.view())}</div>
    <div><div class="stack task-result">${shown}</div></div>
  </div>`;
}

export function taskTab(exercises: Exercises): Markup {
  const { chosen } = exercises.assignments;
  const words = assignmentWords(exercises.page.language);
  const another = html`<details><summary>${words.another}</summary>${beginning(exercises)}</details>`;
  return html`${chosen ? html`${keyed(chosen.id, another)}${editor(exercises, chosen)}` : html`<p>${words.intro}</p>${beginning(exercises)}`}
    ${undoButton(exercises, "assignment")}`;
}
