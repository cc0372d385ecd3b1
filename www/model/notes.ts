// An author's notes, and the steps to which they belong. The engine has checked their form.
import { kindOf } from "../boards";
import { type Position, readPosition, type Square, type View } from "../engine/wasm";
import type { Words } from "../locales/types";
import type { Arrow } from "../scene/drawing";
import { isOnBoard } from "../scene/geometry";
import { type Clock, countOf, grainOf } from "./clock";
import type { Session } from "./session";

/** As it is stored. */
export interface Note {
  at?: string;
  text?: string;
  marks?: Square[];
  arrows?: Arrow[];
}

/** A note on the present board and search. */
export interface PlacedNote {
  note: Note;
  /** `null` if it always shows, and infinite while the search has not come so far. */
  tick: number | null;
  /** Those that can be drawn. */
  marks: Square[];
  arrows: Arrow[];
  /** What an edit has taken from it. A note that has lost its step shows at the end. */
  lost: "step" | "square" | null;
}

/** What notes need of a board. */
export interface Annotated {
  readonly view: View;
  readonly session: Session | null;
  readonly clock: Clock | null;
  readonly words: Words;
}

const parsed = new WeakMap<View, Note[]>();

export function notesOf(view: View): Note[] {
  const notes = parsed.get(view) ?? JSON.parse(view.notes || "[]");
  parsed.set(view, notes);
  return notes;
}

/** Unlike a seek, this does not stop at the end. */
function tickOf(position: Position, session: Session): number {
  const count = countOf(position);
  const grain = grainOf(position);
  if (grain !== "layer") return grain === "move" ? count : session.turnTick(count);
  return count < session.extent.layers ? (session.tickOf(position) ?? Infinity) : Infinity;
}

export function placedNotes({ view, session, clock }: Annotated): PlacedNote[] {
  if (!session) return [];
  const { extent, problem } = session;
  const lastTick = extent.complete ? (clock?.lastTick ?? extent.lastTick) : Infinity;
  const exists = (square: Square): boolean => isOnBoard(kindOf(problem).geometry, square);
  return notesOf(view).map((note) => {
    const { at, marks = [], arrows = [] } = note;
    const position = at === undefined ? null : readPosition(at);
    const tick =
      position && (position === "end" ? lastTick : (clock?.ownTick?.(position) ?? tickOf(position, session)));
    if (tick !== null && tick > lastTick) return { note, tick: lastTick, marks: [], arrows: [], lost: "step" };
    const lost = [...marks, ...arrows.flat()].every(exists) ? null : "square";
    return { note, tick, marks: marks.filter(exists), arrows: arrows.filter((ends) => ends.every(exists)), lost };
  });
}

function showingAt(notes: PlacedNote[], tick: number | undefined): PlacedNote[] {
  return notes.filter((note) => note.tick === null || note.tick === tick);
}

export function presentNotes(board: Annotated): PlacedNote[] {
  return showingAt(placedNotes(board), board.clock?.tick);
}

/** The ticks that have notes of their own, in order. */
export function notedTicks(board: Annotated): number[] {
  const ticks = new Set(placedNotes(board).map(({ tick }) => tick ?? Infinity));
  return [...ticks].filter(Number.isFinite).sort((a, b) => a - b);
}

/** After the last step with a note comes the first. */
export function goToNextNote(board: Annotated & { seek(position: Position): void }): void {
  const ticks = notedTicks(board);
  const move = ticks.find((tick) => tick > (board.clock?.tick ?? 0)) ?? ticks[0];
  if (move !== undefined) board.seek({ move });
}

function textOf(notes: PlacedNote[], words: Words): string {
  const line = ({ note, lost }: PlacedNote): string =>
    `${note.text ?? ""} ${lost ? words.notes.lost[lost] : ""}`.trim();
  return notes.map(line).filter(Boolean).join("\n");
}

/** The present step's remarks, a line each. It is the author's own text, in which `**` means nothing. */
export function remarkOf(board: Annotated): string {
  return textOf(presentNotes(board), board.words);
}

/** Every remark that some step has, so that room can be kept for the longest. */
export function remarks(board: Annotated): string[] {
  const notes = placedNotes(board);
  const texts = [undefined, ...notedTicks(board)].map((tick) => textOf(showingAt(notes, tick), board.words));
  return [...new Set(texts)].filter(Boolean);
}

/** The present notes for a screen reader, with what they draw. */
export function spokenNotes(board: Annotated): string {
  const { words } = board;
  const spoken = presentNotes(board).map((note) => {
    const shapes = [...note.marks.map(words.notes.mark), ...note.arrows.map((ends) => words.notes.arrow(...ends))];
    return `${words.notes.title}: ${textOf([note], words)} ${shapes.join(" ")}`;
  });
  return spoken.join(" ");
}
