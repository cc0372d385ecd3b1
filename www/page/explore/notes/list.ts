import { html, nothing } from "lit/html.js";
import { readPosition } from "../../../engine/wasm";
import { type PlacedNote, placedNotes } from "../../../model/notes";
import type { Store } from "../../../model/store";
import { button, iconButton, type Markup } from "../../../widgets";
import type { Notebook } from "./notebook";
import { type NoteWords, stepName } from "./words";

/** Every note, to open or to delete. One that an edit has left behind is flagged, with a way to mend it. */
export function noteList(store: Store, notebook: Notebook, text: NoteWords): Markup {
  const { words } = store;
  const written = notebook.index;
  const item = ({ note, tick, marks, arrows, lost }: PlacedNote, index: number): Markup => {
    const step = note.at === undefined ? text.scope.always : stepName(readPosition(note.at), words, text);
    const name = `${step} · ${note.text || text.shapes(note.marks?.length ?? 0, note.arrows?.length ?? 0)}`;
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
