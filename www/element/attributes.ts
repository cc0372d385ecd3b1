// From attributes to the store. The engine checks every value.
import { checkView, type View } from "../engine/wasm";
import type { Store } from "../model/store";

const PROBLEM_KEYS = ["board", "size", "start", "target", "leap", "walls", "jumps", "die", "columns"];
// biome-ignore format: one line to each kind
const VIEW_KEYS = [
  "at", "grain", "lang", "theme", "panels", "speed", "coordinates", "code", "show",
  "autoplay", "readonly", "loop", "quiz", "mistake",
] as const satisfies (keyof View)[];

export const ATTRIBUTES: readonly string[] = [...PROBLEM_KEYS, ...VIEW_KEYS];

function valuesOf(element: Element, keys: readonly string[]): Record<string, string | undefined> {
  return Object.fromEntries(keys.map((key) => [key, element.getAttribute(key) ?? undefined]));
}

/**
 * Applies the attributes that changed, all or none; what the user has done since with the others stays.
 * A `problem` stands in for the problem's attributes.
 */
export function applyAttributes(element: Element, store: Store, changed: ReadonlySet<string>, problem?: unknown): void {
  const view = checkView(valuesOf(element, VIEW_KEYS));
  const isNewProblem = problem !== undefined || PROBLEM_KEYS.some((key) => changed.has(key));
  if (isNewProblem) store.open(problem ?? valuesOf(element, PROBLEM_KEYS), view.at);
  // The two modes exclude each other, so they are read together.
  const modes = (changed.has("quiz") || changed.has("mistake")) && { quiz: view.quiz, mistake: view.mistake };
  const changes = VIEW_KEYS.filter((key) => changed.has(key)).map((key) => [key, view[key]]);
  store.configure({ ...Object.fromEntries(changes), ...modes });
  if (isNewProblem || changed.has("at")) store.move((clock) => clock.seek(view.at));
  store.update({ refusal: null });
  if (!view.autoplay && changed.has("autoplay")) store.playback.pause();
  if (view.autoplay && (isNewProblem || changed.has("autoplay") || changed.has("at"))) store.playback.play();
}
