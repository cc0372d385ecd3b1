// A document as attributes and as a link. The engine spells both.
import { type Panel, type Setup, type Surface, spellProblem, spellView, writeLink } from "../../engine/wasm";
import type { BoardDocument } from "../../model/document";

/** A flag has the empty text as its value. */
export type Attributes = [key: string, value: string][];

export const ALL_PANELS: Panel[] = ["controls", "timeline", "caption", "queue", "code"];

/** A large maze is slow to spell, and every step writes a link. */
const written = new WeakMap<Setup, string>();

export function attributesOf({ problem, view }: BoardDocument, surface: Surface): Attributes {
  return [...spellProblem(problem), ...spellView(view, surface)];
}

/** The link of a problem alone. */
export function linkOf(problem: Setup): string {
  const link = written.get(problem) ?? writeLink(spellProblem(problem), "page");
  written.set(problem, link);
  return link;
}

/** The part of a link after `#`. */
export function fragmentOf({ problem, view }: BoardDocument, surface: Surface = "page"): string {
  // Both halves begin with the version.
  return linkOf(problem) + writeLink(spellView(view, surface), surface).replace(/^[^&]*/, "");
}
