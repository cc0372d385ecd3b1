// From attributes to the store. The engine names the keys and checks every value.
import { checkView, codedError, KEYS, type View } from "../engine/wasm";
import { EXPLORING, modeKeysOf } from "../model/document";
import type { Store } from "../model/store";

/** `problem` is watched only to catch a framework that sets it as an attribute, and so loses it. */
export const ATTRIBUTES: readonly string[] = [...KEYS.problem, ...KEYS.view, "problem"];

function valuesOf(element: Element, keys: readonly string[]): Record<string, string | undefined> {
  return Object.fromEntries(keys.map((key) => [key, element.getAttribute(key) ?? undefined]));
}

/** The problem that an element's attributes state, not checked yet. */
export function problemOf(element: Element): unknown {
  return valuesOf(element, KEYS.problem);
}

export function viewOf(element: Element): View {
  return checkView(valuesOf(element, KEYS.view));
}

/**
 * Applies the attributes that changed, all or none; what the user has done since with the others stays.
 * A `problem` stands in for the problem's attributes.
 */
export function applyAttributes(element: Element, store: Store, changed: ReadonlySet<string>, problem?: unknown): void {
  if (problem === undefined && changed.has("problem") && element.getAttribute("problem") === String({})) {
    throw codedError(
      "problem-as-text",
      'The problem arrived as the text "[object Object]". Set it as a property; React 18 needs a ref for that.',
    );
  }
  const view = viewOf(element);
  const isNewProblem = problem !== undefined || KEYS.problem.some((key) => changed.has(key));
  if (isNewProblem) store.open(problem ?? problemOf(element), view.at);
  // The modes exclude each other, so their keys are read together.
  const modes = Object.keys(EXPLORING).some((key) => changed.has(key)) && modeKeysOf(view);
  const changes = KEYS.view.filter((key) => changed.has(key)).map((key) => [key, view[key]]);
  store.configure({ ...Object.fromEntries(changes), ...modes });
  if (isNewProblem || changed.has("at")) store.seek(view.at);
  store.update({ refusal: null });
  if (!view.autoplay && changed.has("autoplay")) store.playback.pause();
  if (view.autoplay && (isNewProblem || changed.has("autoplay") || changed.has("at"))) store.playback.play();
}
