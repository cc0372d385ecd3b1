import { html, nothing } from "lit/html.js";
import { isRefusal } from "../../../../engine/wasm";
import { button, check, type Markup } from "../../../../widgets";
import type { Desk } from "../desk";
import { TASKS } from "../draft";
import { boardFields, classList, line, refusalNotice } from "../fields";
import { worksheetPage } from "./pages";

export function worksheetsTab(desk: Desk): Markup {
  const { words, draft, printer, roster, page } = desk;
  const { sample, progress } = printer;
  const working = html`<div class="row"><label class="row">${words.drawing}<progress value=${progress ?? 0}></progress></label>
    ${button(page.words.cancel, () => desk.putAway(), "small")}</div>`;
  // A picture's own scaling fits the page to any width.
  const preview = isRefusal(sample)
    ? nothing
    : html`<svg class="sheet-preview" viewBox="-36 -36 752 1012" role="img" aria-label=${words.firstSheet}>
        <foreignObject width="680" height="940">${worksheetPage(sample, draft, words)}</foreignObject></svg>`;
  return html`<div class="columns">
    <div class="stack">
      ${boardFields(desk)}${classList(desk)}
      ${roster.length === 0 ? html`<div>${line(desk, "count", words.count)}</div>` : nothing}
      <div class="row checks" role="group" aria-label=${words.tasksLabel}>
        ${TASKS.map((task) => check(words.tasks[task], draft[task], (on) => desk.edit({ [task]: on })))}</div>
      <div class="row">${button(words.printSheets, () => printer.print("sheet"), "primary")}
        ${button(words.printKey, () => printer.print("key"))}</div>
      ${progress === null ? nothing : working}
      ${refusalNotice(desk, desk.refusal ?? (isRefusal(sample) ? sample : null))}
    </div>
    ${preview}
  </div>`;
}
