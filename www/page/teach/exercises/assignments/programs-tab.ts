// The tab in which a class's programs are marked.
import { html, nothing } from "lit/html.js";
import { button, type Markup, rich } from "../../../../widgets";
import { downloadText, fileButton, fileNameOf, folderButton } from "../../../common/files";
import { CDN_HOST, RUNTIMES } from "../../../common/programs/runtimes/pinned";
import { downloadControls } from "../../../common/programs/runtimes/view";
import { RUNTIME_WORDS } from "../../../common/programs/runtimes/words";
import { verdictOf } from "../../../common/programs/verdict";
import { ownerMenu } from "../class/owner-menu";
import { type Assignment, GROUPS, nextOrder, type Program } from "../class/shapes";
import type { Exercises } from "../exercises";
import { foldButton, removeButton, undoButton } from "../fields";
import { classList } from "../list/views";
import { assignmentWords } from "../words";
import { feedbackPages } from "./feedback";
import { languageOfProgram } from "./intake";
import { bugCounts, csvOfPrograms, fullMark, isWaiting, type MarkRow, markRowsOf, remarksOn } from "./marks";
import { taskRefusal } from "./task-refusal";
import { assignmentMenu } from "./task-tab";
import { titleOf } from "./task-text";
import { LIMITS, UnpackError } from "./unpack";
import { downloadZip } from "./zip";

export async function receivePrograms(exercises: Exercises, files: [path: string, file: Blob][]): Promise<void> {
  const { assignments, programRuns, class: open } = exercises;
  const { chosen } = assignments;
  if (!chosen) return;
  await assignments.receive(chosen, files);
  if (assignments.isUsable(chosen) && !programRuns.marking) await programRuns.markAll(open, chosen);
}

function intake(exercises: Exercises, assignment: Assignment): Markup {
  const { assignments, page, class: open } = exercises;
  const words = assignmentWords(page.language);
  const { lastDrop } = assignments;
  const own = open.programs.all.filter((program) => program.assignment === assignment.id);
  const take = (files: File[]): Promise<void> =>
    receivePrograms(
      exercises,
      files.map((file) => [file.webkitRelativePath || file.name, file]),
    );
  const weight = (group: (typeof GROUPS)[number]): Markup => {
    const set = (event: Event): void => {
      const field = event.target as HTMLInputElement;
      if (!field.reportValidity()) return;
      open.assignments.update(assignment.id, { weights: { ...assignment.weights, [group]: field.valueAsNumber } });
    };
    return html`<label class="field"><span class="muted">${words.groups[group]}</span>
      <input type="number" min="0" max="1000" step="0.01" required .value=${String(assignment.weights[group])} @change=${set} /></label>`;
  };
  const refusal = lastDrop instanceof UnpackError && words.badDrop[lastDrop.fault](lastDrop.file, LIMITS);
  return html`<div class="stack program-intake">${assignmentMenu(exercises)}${taskRefusal(exercises, assignment)}
    <div class="stack drop-zone"><p>${words.dropHint}</p>
      <div class="row">${fileButton(words.openPrograms, take, true)}${folderButton(words.openFolder, take)}
        ${own.length > 0 ? removeButton(exercises, "programs", words.clear, () => open.programs.remove(own)) : nothing}
        ${undoButton(exercises, "programs")}</div></div>
    <p role="status">${typeof lastDrop === "number" ? words.added(lastDrop) : nothing}</p>
    ${refusal ? html`<div class="notice"><p role="alert">${refusal}</p></div>` : nothing}
    <div role="group" aria-label=${words.weights}><p class="heading">${words.weights}</p><div class="row">${GROUPS.map(weight)}</div></div>
  </div>`;
}

/** Gives all of these files to one student. */
function programOwnerMenu(exercises: Exercises, programs: Program[], name: string): Markup {
  const [first] = programs;
  if (!first || exercises.roster.length === 0) return nothing;
  return ownerMenu(exercises, first, assignmentWords(exercises.page.language).whose(name), (owner) => {
    for (const { id } of programs) exercises.class.programs.update(id, { owner });
  });
}

function fileLine(exercises: Exercises, program: Program, isCounted: boolean): Markup {
  const { programs } = exercises.class;
  const count = (): void => programs.update(program.id, { order: -nextOrder() });
  const canCount = !isCounted && program.source !== null;
  return html`<li class="row"><p>${program.file}</p>
    ${canCount ? button(assignmentWords(exercises.page.language).countThis, count, "small") : nothing}
    ${programOwnerMenu(exercises, [program], program.file ?? "")}
    ${removeButton(exercises, "program", exercises.words.remove, () => programs.remove([program]))}</li>`;
}

function studentRow(exercises: Exercises, row: MarkRow, assignment: Assignment): Markup {
  const { page, programRuns } = exercises;
  const { program, outcome, handIns, mark } = row;
  if (!program) return nothing;
  const words = assignmentWords(page.language);
  const name = row.name ?? "";
  const groups = GROUPS.map((group) => {
    if (!outcome?.passed) return html`<td></td>`;
    const isPassed = outcome.passed.includes(group);
    return html`<td class=${isPassed ? "passed" : "failed"}><span role="img" aria-label=${isPassed ? words.passed : words.failed}>${isPassed ? "✓" : "✗"}</span></td>`;
  });
  const isUnfolded = handIns.some(({ id }) => id === exercises.unfolded);
  const open = html`<button type="button" class="small" aria-label=${words.openOf(name)} @click=${() => programRuns.open(row, assignment)}>
    ${programRuns.opening === program.id ? words.running : words.open}</button>`;
  return html`<tr><th scope="row">${name}</th>${groups}<td><b>${mark ?? "–"}</b></td>
    <td><div class="row">${outcome ? open : nothing}<span class="muted remarks">${remarksOn(row, page.language)}</span>
      ${isUnfolded || (row.student && !program.owner) ? nothing : programOwnerMenu(exercises, row.student ? [program] : handIns, name)}
      ${foldButton(exercises, program.id, isUnfolded, name)}</div>
      ${isUnfolded ? html`<ul class="items">${handIns.map((one) => fileLine(exercises, one, one === program))}</ul>` : nothing}</td></tr>`;
}

function progress(exercises: Exercises, rows: MarkRow[], assignment: Assignment): Markup {
  const { programRuns, assignments, page } = exercises;
  const { marking, noRuntime, download } = programRuns;
  const words = assignmentWords(page.language);
  if (marking)
    return html`<div class="row"><label class="row"><progress max=${marking.count} value=${marking.done}></progress>
      ${words.marking(marking.name, marking.done + 1, marking.count)}</label>${button(words.stop, () => programRuns.stop(), "small")}</div>`;
  const waiting = rows.filter(isWaiting);
  if (waiting.length === 0 || !assignments.isUsable(assignment)) return nothing;
  const markAll = (): Promise<void> => programRuns.markAll(exercises.class, assignment);
  const markButton = html`<div>${button(words.markWaiting(waiting.length), markAll, "primary")}</div>`;
  // What was missing may have been for another assignment's programs.
  if (!noRuntime || !waiting.some(({ program }) => program && languageOfProgram(program) === noRuntime.language))
    return markButton;
  if (!download) {
    const [reason] = verdictOf(noRuntime, page.language);
    return html`<div class="notice"><p role="alert">${rich(reason?.text ?? "")}</p></div>${markButton}`;
  }
  const name = RUNTIME_WORDS[page.language].names[download.runtime];
  const megabytes = Math.round(RUNTIMES[download.runtime].packedBytes / 1e6);
  return html`<p class="local no-runtime" role="status">${rich(words.needsRuntime(name, megabytes, CDN_HOST))}</p>
    <div class="row">${downloadControls(download, page.language, markAll)}</div>`;
}

function results(exercises: Exercises, assignment: Assignment): Markup {
  const { page, words: common, class: open } = exercises;
  const { language } = page;
  const words = assignmentWords(language);
  const rows = markRowsOf(open, assignment);
  const missing = rows.filter(({ program }) => !program).map(({ name }) => name);
  const handedIn = rows.length - missing.length;
  if (handedIn === 0) return nothing;
  const fileName = (ending: string): string =>
    fileNameOf(`${open.details.name} ${titleOf(assignment.task, language)}`, ending);
  const saveCsv = (): void => downloadText(fileName("csv"), "text/csv", csvOfPrograms(rows, assignment, language));
  const saveFeedback = (): void => downloadZip(fileName("feedback.zip"), feedbackPages(rows, assignment, language));
  const marked = rows.filter(({ mark }) => mark !== null).length;
  const bugs = bugCounts(rows, language).map(
    ([bug, count]) => html`<li><meter max=${marked} value=${count} aria-hidden="true"></meter>
      <span><b>${common.wrongCount(count, marked)}</b> ${bug}</span></li>`,
  );
  return html`<div class="row"><h3>${common.handedIn(handedIn)}</h3>${button(common.saveCsv, saveCsv, "push")}
      ${rows.some(({ outcome }) => outcome) ? button(words.saveFeedback, saveFeedback) : nothing}</div>
    ${progress(exercises, rows, assignment)}
    <div class="wide-table"><table class="marks">
      <thead><tr><th>${common.columns.name}</th>${GROUPS.map((group) => html`<th>${words.groups[group]}</th>`)}
        <th>${words.markOutOf(fullMark(assignment))}</th><th>${common.columns.note}</th></tr></thead>
      <tbody>${rows.map((row) => studentRow(exercises, row, assignment))}</tbody>
    </table></div>
    ${missing.length > 0 ? html`<h3>${common.missing(missing.length)}</h3><p class="missing">${missing.join(", ")}</p>` : nothing}
    ${bugs.length > 0 ? html`<h3>${words.commonBugs}</h3><ol class="hardest">${bugs}</ol>` : nothing}`;
}

export function programsTab(exercises: Exercises): Markup {
  const { assignments, page } = exercises;
  const { chosen } = assignments;
  const words = assignmentWords(page.language);
  if (!chosen)
    return html`<p>${words.noAssignment}</p><div>${button(words.writeOne, () => page.open("teach", "assignment"), "primary")}</div>`;
  return html`<div class="columns">${intake(exercises, chosen)}<div class="stack">${classList(exercises)}</div></div>
    <div class="stack results programs">${undoButton(exercises, "program")}${results(exercises, chosen)}</div>`;
}
