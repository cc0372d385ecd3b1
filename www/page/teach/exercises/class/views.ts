// The tab in which classes are named, saved, opened and deleted, and what all tabs show of the open class.
import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { button, type Markup, typed } from "../../../../widgets";
import { fileButton, fileNameOf } from "../../../common/files";
import { isStorageShared } from "../../../common/records";
import type { Exercises } from "../exercises";
import { LONGEST_LINE, removeButton, undoButton } from "../fields";
import { listField, listTable } from "../list/views";
import type { ClassDocument } from "./class-document";

export function classMenu(exercises: Exercises): Markup {
  const { classes, words } = exercises;
  const { all, current } = classes;
  if (all.length === 1) return current.details.name ? html`<b class="push">${current.details.name}</b>` : nothing;
  return html`<select class="push" aria-label=${words.openClass} @change=${(event: Event) => exercises.chooseClass(typed(event))}>
    ${all.map((one) => html`<option value=${one.id} .selected=${live(one === current)}>${exercises.nameOf(one)}</option>`)}
  </select>`;
}

const classFileName = (exercises: Exercises, one: ClassDocument): string =>
  fileNameOf(exercises.nameOf(one), "class.json");

/** The second press of a double click must neither save again nor answer the question that the first has raised. */
function onePressButton(label: string, act: () => void, style = ""): Markup {
  return button(label, (event) => (event as MouseEvent).detail <= 1 && act(), style);
}

function saveButton(exercises: Exercises, one: ClassDocument, style = ""): Markup {
  const save = (): Promise<void> => exercises.classes.save(one, classFileName(exercises, one));
  return onePressButton(exercises.words.saveClass, save, style);
}

function unsavedNotice(exercises: Exercises, one: ClassDocument): Markup {
  const { classes, words } = exercises;
  const { revision } = one;
  const isDownloaded = one.downloadedRevision === revision;
  const name = exercises.nameOf(one);
  let sentence = classes.isUnsaved(one) ? words.onlyInTab(name) : words.exposed(name);
  if (isDownloaded) sentence = words.didFileArrive(classFileName(exercises, one));
  return html`<div class="row local"><p aria-live="polite">${sentence}</p>
    ${isDownloaded ? onePressButton(words.fileIsThere, () => classes.markSaved(one, revision), "small") : nothing}
    ${saveButton(exercises, one, "small")}</div>`;
}

export function classNotices(exercises: Exercises): Markup {
  const { classes, words, badFile } = exercises;
  const unsaved = classes.all
    .filter((one) => classes.isUnsaved(one) || classes.isExposed(one))
    .map((one) => unsavedNotice(exercises, one));
  const fault =
    badFile && html`<div class="notice"><p role="alert">${words.badFile[badFile.fault](badFile.name)}</p></div>`;
  return html`${unsaved}${fault}`;
}

export function classTab(exercises: Exercises): Markup {
  const { classes, words } = exercises;
  const { current, all } = classes;
  const rename = (event: Event): void => current.rename((event.target as HTMLInputElement).value);
  const hasSomething = !current.isEmpty || all.length > 1;
  const isSaveAbove = classes.isUnsaved(current) || classes.isExposed(current);
  return html`<div class="columns">
    <div class="stack">
      <label class="field title"><span class="muted">${words.className}</span><input autocomplete="off"
        maxlength=${LONGEST_LINE} placeholder=${exercises.nameOf(current)} .value=${live(current.details.name)} @input=${rename} /></label>
      ${listField(exercises)}
      <p class="muted">${isStorageShared() ? words.keptInTab : words.keptInBrowser}</p>
      <div class="row">${current.isEmpty || isSaveAbove ? nothing : saveButton(exercises, current)}
        ${fileButton(words.openSavedClass, ([file]) => exercises.openFile(file, "class"))}
        ${button(words.newClass, () => classes.addEmpty())}</div>
      <div class="row">${hasSomething ? removeButton(exercises, "class", words.deleteClass, () => classes.remove(current)) : nothing}
        ${undoButton(exercises, "class")}</div>
    </div>
    ${listTable(exercises)}
  </div>`;
}
