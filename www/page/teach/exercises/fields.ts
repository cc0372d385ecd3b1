// The fields and buttons that the teacher's tabs share.
import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { type BoardName, type Refusal, twistsOf } from "../../../engine/wasm";
import { button, choice, type Markup } from "../../../widgets";
import { type Draft, freshSeed, KINDS } from "./draft";
import type { Exercises, Removal } from "./exercises";
import { wordRefusal } from "./words";

type TextKey = { [Key in keyof Draft]: Draft[Key] extends string ? Key : never }[keyof Draft];

export const LONGEST_LINE = 100;

function editing(exercises: Exercises, key: TextKey): (event: Event) => void {
  return (event) => exercises.edit({ [key]: (event.target as HTMLInputElement).value });
}

export function line(exercises: Exercises, key: TextKey, label: string, placeholder = ""): Markup {
  return html`<label class="field ${key}"><span class="muted">${label}</span><input autocomplete="off"
    maxlength=${LONGEST_LINE} placeholder=${placeholder} .value=${live(exercises.draft[key])} @input=${editing(exercises, key)} /></label>`;
}

export function lines(exercises: Exercises, key: TextKey, label: string, placeholder = ""): Markup {
  return html`<label class="field"><span class="muted">${label}</span><textarea class="prose" rows="4"
    placeholder=${placeholder} .value=${live(exercises.draft[key])} @input=${editing(exercises, key)}></textarea></label>`;
}

export function menu(
  exercises: Exercises,
  key: TextKey,
  label: string,
  entries: [value: string, name: string][],
): Markup {
  return html`<label class="field"><span class="muted">${label}</span><select @change=${editing(exercises, key)}>
    ${entries.map(([value, name]) => html`<option value=${value} .selected=${live(value === exercises.draft[key])}>${name}</option>`)}
  </select></label>`;
}

/** The title, and the kind of boards that are wanted. */
export function boardFields(exercises: Exercises): Markup {
  const { words, draft, page } = exercises;
  const kinds = (Object.keys(KINDS) as BoardName[]).map((kind) => [kind, page.words[kind]] as const);
  const chooseKind = (board: BoardName): void => {
    if (board !== draft.board) exercises.edit({ board, size: String(KINDS[board].usualSize), distance: "", twist: "" });
  };
  const sizes = KINDS[draft.board].sizes.map((size): [string, string] => [`${size}`, words.sizes[draft.board](size)]);
  const twists = twistsOf(draft.board).map((twist): [string, string] => [twist, words.twists[twist]]);
  return html`${line(exercises, "title", words.titleField, words.untitled)}
    ${choice(page.words.board, kinds, draft.board, chooseKind)}
    <div class="row">
      ${menu(exercises, "size", words.size, sizes)}
      ${line(exercises, "distance", words.distance, words.usual)}
      ${menu(exercises, "twist", words.twist, [["", words.noTwist], ...twists])}
    </div>
    <div class="row ends">${line(exercises, "seed", words.seed)}${button(words.otherBoards, () => exercises.edit({ seed: freshSeed() }))}</div>`;
}

export function refusalNotice({ page }: Exercises, refusal: Refusal | null): Markup {
  return refusal ? html`<div class="notice"><p role="alert">${wordRefusal(refusal, page.language)}</p></div>` : nothing;
}

/** Something else may take the place of what it removes, so the second press of a double click does nothing. */
export function removeButton(
  exercises: Exercises,
  kind: Removal["kind"],
  label: string,
  remove: () => () => void,
): Markup {
  const act = (event: Event): void => {
    if ((event as MouseEvent).detail <= 1) exercises.remove(kind, remove);
  };
  return button(label, act, "small quiet");
}

/** Brings back the latest thing of its kind that was removed from the open class, or the latest class. */
export function undoButton(exercises: Exercises, kind: Removal["kind"]): Markup {
  const openId = exercises.class.id;
  const removal = exercises.removals.findLast(
    (one) => one.kind === kind && (kind === "class" || one.classId === openId),
  );
  return removal ? button(exercises.words.undo[kind], () => exercises.undo(removal), "small undo") : nothing;
}

/** Shows or hides what one student handed in, piece by piece. */
export function foldButton(exercises: Exercises, id: string, isUnfolded: boolean, name: string): Markup {
  const toggle = (): void => {
    exercises.unfolded = isUnfolded ? null : id;
    exercises.page.changed();
  };
  return html`<button type="button" class="small quiet push" aria-expanded=${isUnfolded}
    aria-label=${exercises.words.detailsOf(name)} @click=${toggle}>${exercises.words.details}</button>`;
}
