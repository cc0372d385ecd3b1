import { live } from "lit/directives/live.js";
import { html } from "lit/html.js";
import { type Markup, typed } from "../../../../widgets";
import type { Exercises } from "../exercises";
import { studentsFitting } from "./owners";
import type { HandIn } from "./shapes";

/** In a larger class a button stands for each menu until it is used, since full menus in all rows would grow with the square. */
const MOST_OPTIONS = 50;

/** For what the class list does not settle, such as a nickname, or a name that two students share. */
export function ownerMenu(
  exercises: Exercises,
  handIn: HandIn,
  label: string,
  give: (owner: HandIn["owner"]) => void,
): Markup {
  const { roster, words, page } = exercises;
  const owner = handIn.owner && roster.find(({ id }) => id === handIn.owner?.id);
  if (roster.length > MOST_OPTIONS && exercises.usedMenu !== handIn.id) {
    const use = (event: Event): void => {
      const around = (event.currentTarget as Element).parentElement;
      exercises.usedMenu = handIn.id;
      page.changed();
      requestAnimationFrame(() => around?.querySelector("select")?.focus());
    };
    return html`<button type="button" class="small" aria-label=${label} @click=${use}>${words.chooseStudent}</button>`;
  }
  const offered = [...new Set([...studentsFitting(roster, handIn), ...roster])];
  const choose = (event: Event): void => {
    const student = roster.find(({ id }) => id === typed(event));
    give(student && { id: student.id, label: student.label });
  };
  return html`<select aria-label=${label} @change=${choose}>
    <option value="" .selected=${live(!owner)}>${words.chooseStudent}</option>
    ${offered.map((student) => html`<option value=${student.id} .selected=${live(student === owner)}>${student.label}</option>`)}
  </select>`;
}
