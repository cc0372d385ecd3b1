import { html, nothing } from "lit/html.js";
import { isRefusal } from "../../../../engine/wasm";
import { button, check, type Markup } from "../../../../widgets";
import { SHEET_TASKS } from "../draft";
import type { Exercises } from "../exercises";
import { boardFields, line, refusalNotice } from "../fields";
import { classList } from "../list/views";
import { worksheetPage } from "./pages";

export function worksheetsTab(exercises: Exercises): Markup {
  const { words, draft, printer, roster, page } = exercises;
  const { sample, progress } = printer;
  const working = html`<div class="row"><label class="row">${words.drawing}<progress value=${progress ?? 0}></progress></label>
    ${button(page.words.cancel, () => exercises.cancel(), "small")}</div>`;
  // A picture's own scaling fits the page to any width.
  const preview = isRefusal(sample)
    ? nothing
    : html`<svg class="sheet-preview" viewBox="-36 -36 752 1012" role="img" aria-label=${words.firstSheet}>
        <foreignObject width="680" height="940">${worksheetPage(sample, draft, words)}</foreignObject></svg>`;
  return html`<div class="columns">
    <div class="stack">
      ${boardFields(exercises)}${classList(exercises)}
      ${roster.length === 0 ? html`<div>${line(exercises, "count", words.count)}</div>` : nothing}
      <div class="row checks" role="group" aria-label=${words.tasksLabel}>
        ${SHEET_TASKS.map((task) => check(words.tasks[task], draft[task], (on) => exercises.edit({ [task]: on })))}</div>
      <div class="row">${button(words.printSheets, () => printer.print("sheet"), "primary")}
        ${button(words.printKey, () => printer.print("key"))}</div>
      ${progress === null ? nothing : working}
      ${refusalNotice(exercises, exercises.refusal ?? (isRefusal(sample) ? sample : null))}
    </div>
    ${preview}
  </div>`;
}
