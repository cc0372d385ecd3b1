// A document as attributes and as a link. The engine spells both.
import { type Panel, type Setup, type Surface, spellProblem, spellView, writeLink } from "../engine/wasm";
import type { BoardDocument } from "../model/document";

/** A flag has the empty text as its value. */
export type Attributes = [key: string, value: string][];

export const ALL_PANELS: Panel[] = ["controls", "timeline", "caption", "queue", "code"];

/** A large maze is slow to spell, and every step writes a link. */
const spelled = new WeakMap<Setup, Attributes>();

export function attributesOf({ problem, view }: BoardDocument, surface: Surface): Attributes {
  const known = spelled.get(problem) ?? spellProblem(problem);
  spelled.set(problem, known);
  return [...known, ...spellView(view, surface)];
}

/** The part of a link after `#`. */
export function fragmentOf(doc: BoardDocument, surface: Surface = "page"): string {
  return writeLink(attributesOf(doc, surface), surface);
}
