// The tab in which classes are named, saved, opened and deleted, and what all tabs show of the open class.
import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { button, type Markup, typed } from "../../../../widgets";
import { fileButton } from "../../../common/files";
import { isStorageShared } from "../../../common/records";
import type { Exercises } from "../exercises";
import { LONGEST_LINE, removeButton, undoButton } from "../fields";
import { listField, listTable } from "../list/views";

export function classMenu(exercises: Exercises): Markup {
  const { classes, words } = exercises;
  const { all, current } = classes;
  if (all.length === 1) return current.details.name ? html`<b class="push">${current.details.name}</b>` : nothing;
  return html`<select class="push" aria-label=${words.openClass} @change=${(event: Event) => exercises.chooseClass(typed(event))}>
    ${all.map((one) => html`<option value=${one.id} .selected=${live(one === current)}>${exercises.nameOf(one)}</option>`)}
  </select>`;
}

export function classNotices(exercises: Exercises): Markup {
  const { classes, words, badFile } = exercises;
  const unsaved = classes.all
    .filter((one) => classes.isUnsaved(one) || classes.isExposed(one))
    .map((one) => {
      const sentence = classes.isUnsaved(one) ? words.onlyInTab : words.exposed;
      return html`<div class="row local"><p>${sentence(exercises.nameOf(one))}</p>
        ${button(words.saveClass, () => exercises.saveClass(one), "small")}</div>`;
    });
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
      <div class="row">${current.isEmpty || isSaveAbove ? nothing : button(words.saveClass, () => exercises.saveClass(current))}
        ${fileButton(words.openSavedClass, ([file]) => exercises.openFile(file, "class"))}
        ${button(words.newClass, () => classes.addEmpty())}</div>
      <div class="row">${hasSomething ? removeButton(exercises, "class", words.deleteClass, () => classes.remove(current)) : nothing}
        ${undoButton(exercises, "class")}</div>
    </div>
    ${listTable(exercises)}
  </div>`;
}
