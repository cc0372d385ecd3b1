// The fields that the teacher's tabs share.
import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { type BoardName, type Refusal, twistsOf } from "../../../engine/wasm";
import { button, choice, type Markup } from "../../../widgets";
import type { Desk } from "./desk";
import { type Draft, freshSeed, KINDS } from "./draft";
import { wordRefusal } from "./words";

type TextKey = { [Key in keyof Draft]: Draft[Key] extends string ? Key : never }[keyof Draft];

const LONGEST_LINE = 100;

function editing(desk: Desk, key: TextKey): (event: Event) => void {
  return (event) => desk.edit({ [key]: (event.target as HTMLInputElement).value });
}

export function line(desk: Desk, key: TextKey, label: string, placeholder = ""): Markup {
  return html`<label class="field ${key}"><span class="muted">${label}</span><input autocomplete="off"
    maxlength=${LONGEST_LINE} placeholder=${placeholder} .value=${live(desk.draft[key])} @input=${editing(desk, key)} /></label>`;
}

export function lines(desk: Desk, key: TextKey, label: string, placeholder = ""): Markup {
  return html`<label class="field"><span class="muted">${label}</span><textarea class="prose" rows="4"
    placeholder=${placeholder} .value=${live(desk.draft[key])} @input=${editing(desk, key)}></textarea></label>`;
}

export function menu(desk: Desk, key: TextKey, label: string, entries: [value: string, name: string][]): Markup {
  return html`<label class="field"><span class="muted">${label}</span><select @change=${editing(desk, key)}>
    ${entries.map(([value, name]) => html`<option value=${value} .selected=${live(value === desk.draft[key])}>${name}</option>`)}
  </select></label>`;
}

export function classList(desk: Desk): Markup {
  const { words, roster } = desk;
  const first = roster[0];
  const last = roster.at(-1);
  return html`${lines(desk, "classList", words.classList, words.classListHint)}
    ${first && last ? html`<p class="muted">${words.classRead(roster.length, first.label, last.label)}</p>` : nothing}`;
}

/** The title, and the kind of boards that are wanted. */
export function boardFields(desk: Desk): Markup {
  const { words, draft, page } = desk;
  const kinds = (["knight", "snakes", "grid"] as const).map((kind) => [kind, page.words[kind]] as const);
  const chooseKind = (board: BoardName): void => {
    if (board !== draft.board) desk.edit({ board, size: String(KINDS[board].usualSize), distance: "", twist: "" });
  };
  const sizes = KINDS[draft.board].sizes.map((size): [string, string] => [`${size}`, words.sizes[draft.board](size)]);
  const twists = twistsOf(draft.board).map((twist): [string, string] => [twist, words.twists[twist]]);
  return html`${line(desk, "title", words.titleField, words.untitled)}
    ${choice(page.words.board, kinds, draft.board, chooseKind)}
    <div class="row">
      ${menu(desk, "size", words.size, sizes)}
      ${line(desk, "distance", words.distance, words.usual)}
      ${menu(desk, "twist", words.twist, [["", words.noTwist], ...twists])}
    </div>
    <div class="row ends">${line(desk, "seed", words.seed)}${button(words.otherBoards, () => desk.edit({ seed: freshSeed() }))}</div>`;
}

export function refusalNotice({ page }: Desk, refusal: Refusal | null): Markup {
  return refusal ? html`<div class="notice"><p role="alert">${wordRefusal(refusal, page.language)}</p></div>` : nothing;
}
