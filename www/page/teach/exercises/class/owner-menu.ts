import { live } from "lit/directives/live.js";
import { html } from "lit/html.js";
import { type Markup, typed } from "../../../../widgets";
import type { Exercises } from "../exercises";
import { fittingStudents } from "../list/matching";
import type { HandIn } from "./shapes";

/** In a larger class a menu is filled when it is used, since a full one in every row would grow with the square. */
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
  const likely = [...(owner ? [owner] : []), ...fittingStudents(roster, handIn.name ?? "").slice(0, MOST_OPTIONS)];
  const isFull = roster.length <= MOST_OPTIONS || exercises.usedMenu === handIn.id;
  const offered = [...new Set(isFull ? [...likely, ...roster] : likely)];
  const fill = (): void => {
    exercises.usedMenu = handIn.id;
    page.changed();
  };
  const choose = (event: Event): void => {
    const student = roster.find(({ id }) => id === typed(event));
    give(student && { id: student.id, label: student.label });
  };
  return html`<select aria-label=${label} @pointerdown=${fill} @focus=${fill} @change=${choose}>
    <option value="" .selected=${live(!owner)}>${words.chooseStudent}</option>
    ${offered.map((student) => html`<option value=${student.id} .selected=${live(student === owner)}>${student.label}</option>`)}
  </select>`;
}
