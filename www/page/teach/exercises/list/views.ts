// The class list: the box that it is pasted into, and the table that was read from it.
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { type Markup, typed } from "../../../../widgets";
import { fileButton } from "../../../common/files";
import type { Exercises } from "../exercises";
import { undoButton } from "../fields";
import { ROLES, type Role } from "./columns";
import { MOST_ROWS, type ReadRow, readList } from "./students";

export function listField(exercises: Exercises): Markup {
  const { words, roster, class: open } = exercises;
  const read = ({ value }: HTMLTextAreaElement): void => {
    if (value === open.details.list.text) return;
    open.typeList(value);
    exercises.cancel();
  };
  // Text that is inserted, as by dictation, comes with an event for each line. The list is read once for all.
  const readSoon = ({ target }: Event): unknown => setTimeout(() => read(target as HTMLTextAreaElement));
  const first = roster[0];
  const last = roster.at(-1);
  return html`<div class="stack class-list">
    <label class="field"><span class="muted">${words.classList}</span><textarea class="prose" rows="4" spellcheck="false"
      placeholder=${words.classListHint} .value=${open.details.list.text}
      @input=${readSoon} @change=${(event: Event) => read(event.target as HTMLTextAreaElement)} @focus=${() => open.finishTyping()}></textarea></label>
    <div class="row">${fileButton(words.openList, ([file]) => exercises.openFile(file, "list"))}${undoButton(exercises, "list")}
      ${first && last ? html`<p class="muted">${words.classRead(roster.length, first.label, last.label)}</p>` : nothing}</div>
  </div>`;
}

function table({ words, class: open }: Exercises): Markup {
  const { list } = open.details;
  const { roles, rows, openQuotes, isTooLong } = readList(list);
  if (isTooLong) return html`<div class="notice"><p role="alert">${words.listTooLong(MOST_ROWS)}</p></div>`;
  if (rows.length === 0) return nothing;

  const roleMenu = (role: Role, column: number): Markup => {
    const choose = (event: Event): void => open.chooseInList({ columns: roles.with(column, typed(event) as Role) });
    return html`<td><select class="small" aria-label=${words.column(column + 1)} @change=${choose}>
      ${ROLES.map((one) => html`<option value=${one} .selected=${live(one === role)}>${words.roles[one]}</option>`)}
    </select></td>`;
  };
  const line = ({ cells, key, student, canBeStudent }: ReadRow, index: number): Markup => {
    const toggle = (): void => open.chooseInList({ rows: { ...list.rows, [key]: !student } });
    return html`<tr class=${student ? "" : "dropped"}>
      <th scope="row"><label class="check"><input type="checkbox" aria-label=${words.rowIsStudent(index + 1)}
        ?disabled=${!canBeStudent} .checked=${live(student !== null)} @change=${toggle} />${student?.label}</label></th>
      ${cells.map((cell, column) => html`<td class=${roles[column] === "unused" ? "unused" : ""}>${cell}</td>`)}</tr>`;
  };
  return html`<div class="stack">
    ${rows.some(({ student }) => student) ? nothing : html`<p class="local" role="status">${words.noStudents}</p>`}
    ${openQuotes.length > 0 ? html`<p class="local" role="status">${words.openQuote(openQuotes.slice(0, 10).join(", "))}</p>` : nothing}
    <div class="read-table"><table aria-label=${words.readTable}>
      <thead><tr><th scope="col">${words.student}</th>${roles.map(roleMenu)}</tr></thead>
      <tbody>${rows.map(line)}</tbody>
    </table></div>
  </div>`;
}

export function listTable(exercises: Exercises): Markup {
  return html`${guard([exercises.class.details.list, exercises.page.language], () => table(exercises))}`;
}

export function classList(exercises: Exercises): Markup {
  return html`${listField(exercises)}${listTable(exercises)}`;
}
