import { html, nothing } from "lit/html.js";
import { readPosition } from "../../../engine/wasm";
import { type PlacedNote, placedNotes } from "../../../model/notes";
import { button, iconButton, type Markup } from "../../../widgets";
import type { Page } from "../../common/feature";
import { stepName } from "../../common/step-name";
import type { NoteWords } from "./words";
import type { NoteWriter } from "./writer";

/** Every note, to open or to delete. One that an edit has left behind is flagged, with a way to mend it. */
export function noteList({ store, language }: Page, writer: NoteWriter, text: NoteWords): Markup {
  const { words } = store;
  const written = writer.index;
  const item = ({ note, tick, marks, arrows, lost }: PlacedNote, index: number): Markup => {
    const step = note.at === undefined ? text.scope.always : stepName(readPosition(note.at), words, language);
    const name = `${step} · ${note.text || text.shapes(note.marks?.length ?? 0, note.arrows?.length ?? 0)}`;
    const open = (): void => {
      Object.assign(writer, { scope: tick === null ? "always" : "step", preferred: index });
      if (tick === null) store.changed();
      else store.seek({ move: tick });
    };
    const mend =
      lost === "step"
        ? button(text.bringHere, () => writer.replace(index, { ...note, at: writer.presentStep }), "small")
        : button(text.dropLost, () => writer.replace(index, { ...note, marks, arrows }), "small");
    return html`<li>
      <button type="button" class="quiet" aria-current=${index === written} @click=${open}><span>${name}</span></button>
      ${iconButton("close", text.delete(name), () => writer.replace(index, {}), { style: "quiet" })}
      ${lost ? html`<p class="lost">${words.notes.lost[lost]} ${mend}</p>` : nothing}
    </li>`;
  };
  const notes = placedNotes(store);
  return notes.length > 0 ? html`<ul>${notes.map(item)}</ul>` : nothing;
}
