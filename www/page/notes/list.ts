import { html, nothing } from "lit/html.js";
import { readPosition } from "../../engine/wasm";
import type { Words } from "../../locales/types";
import { countOf, grainOf } from "../../model/clock";
import { type Note, type PlacedNote, placedNotes } from "../../model/notes";
import type { Store } from "../../model/store";
import { button, iconButton, type Markup } from "../../views/widgets";
import type { Notebook } from "./notebook";
import type { NoteWords } from "./words";

function stepName({ at }: Note, words: Words, text: NoteWords): string {
  if (at === undefined) return text.scope.always;
  const position = readPosition(at);
  if (position === "end") return words.end;
  return { layer: words.layer, square: text.square, move: text.move }[grainOf(position)](countOf(position));
}

/** Every note, to open or to delete. One that an edit has left behind is flagged, with a way to mend it. */
export function noteList(store: Store, notebook: Notebook, text: NoteWords): Markup {
  const { words } = store;
  const written = notebook.index;
  const item = ({ note, tick, marks, arrows, lost }: PlacedNote, index: number): Markup => {
    const name = `${stepName(note, words, text)} · ${note.text || text.shapes(note.marks?.length ?? 0, note.arrows?.length ?? 0)}`;
    const open = (): void => {
      Object.assign(notebook, { scope: tick === null ? "always" : "step", preferred: index });
      if (tick === null) store.changed();
      else store.seek({ move: tick });
    };
    const mend =
      lost === "step"
        ? button(text.bringHere, () => notebook.replace(index, { ...note, at: notebook.presentStep }), "small")
        : button(text.dropLost, () => notebook.replace(index, { ...note, marks, arrows }), "small");
    return html`<li>
      <button type="button" class="quiet" aria-current=${index === written} @click=${open}><span>${name}</span></button>
      ${iconButton("close", text.delete(name), () => notebook.replace(index, {}), { style: "quiet" })}
      ${lost ? html`<p class="lost">${words.notes.lost[lost]} ${mend}</p>` : nothing}
    </li>`;
  };
  const notes = placedNotes(store);
  return notes.length > 0 ? html`<ul>${notes.map(item)}</ul>` : nothing;
}
