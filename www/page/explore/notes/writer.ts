import { same } from "../../../engine/squares";
import { checkView, type Square } from "../../../engine/wasm";
import { countOf, grainOf } from "../../../model/clock";
import { type Note, notesOf, placedNotes } from "../../../model/notes";
import type { Store } from "../../../model/store";
import type { Arrow } from "../../../scene/drawing";

export type Scope = "step" | "always";

/** Without its empty parts, or nothing if it says nothing. */
function tidy({ at, text, marks, arrows }: Note): Note[] {
  const parts = { ...(text && { text }), ...(marks?.length && { marks }), ...(arrows?.length && { arrows }) };
  return Object.keys(parts).length > 0 ? [{ ...(at && { at }), ...parts }] : [];
}

function toggled<Item extends Square | Arrow>(items: Item[] = [], item: Item): Item[] {
  const others = items.filter((other) => String(other) !== String(item));
  return others.length < items.length ? others : [...items, item];
}

/** Changes the notes of a board. Each change is a step of undo. */
export class NoteWriter {
  /** Whether the note being written is that of the present step, or the one for all steps. */
  scope: Scope = "step";
  /** Of several notes on one step, the one that the author picked. */
  preferred = -1;
  /** What the last change was part of, and the notes that it left. */
  #run: { name: string; notes: string } | null = null;

  constructor(private readonly store: Store) {}

  /** The place in the list of the note being written; the end of the list for a new one. */
  get index(): number {
    const tick = this.scope === "always" ? null : this.store.clock?.tick;
    const fits = placedNotes(this.store).map((note) => note.tick === tick && note.lost !== "step");
    if (fits[this.preferred]) return this.preferred;
    return fits.includes(true) ? fits.indexOf(true) : fits.length;
  }

  get note(): Note {
    return notesOf(this.store.view)[this.index] ?? (this.scope === "step" ? { at: this.presentStep } : {});
  }

  get presentStep(): string {
    const { position } = this.store;
    return position === "end" ? position : `${grainOf(position)}:${countOf(position)}`;
  }

  /** All that is typed in one go is one step of undo. */
  write(text: string): void {
    this.replace(this.index, { ...this.note, text }, `text ${this.index}`);
  }

  /** Draws an arrow, or takes it away. From a square to itself it is a mark. */
  toggle(from: Square, to: Square): void {
    const { note } = this;
    const change = same(from, to) ? { marks: toggled(note.marks, to) } : { arrows: toggled(note.arrows, [from, to]) };
    this.replace(this.index, { ...note, ...change });
  }

  /** Puts a note in the place of another. An empty one is deleted. Changes in a row with one `runName` undo together. */
  replace(index: number, note: Note, runName = ""): void {
    const { store } = this;
    const { view, history, document: before } = store;
    const all = notesOf(view);
    const changed = [...all.slice(0, index), ...tidy(note), ...all.slice(index + 1)];
    const notes = changed.length > 0 ? JSON.stringify(changed) : "";
    if (!before || notes === view.notes || !store.attempt(() => checkView({ notes }))) return;
    const continues = runName !== "" && this.#run?.name === runName && this.#run.notes === view.notes;
    const isOnTop = history.peek(-1)?.view.notes !== view.notes && !history.peek(1);
    store.playback.pause();
    history.leave(before.view);
    history.record({ ...before, view: { ...before.view, notes } }, continues && isOnTop);
    this.#run = { name: runName, notes };
    store.configure({ notes });
  }
}
