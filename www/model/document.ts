import type { Position, Setup, View } from "../engine/wasm";

/** A problem and how it is shown: the one value that is linked, saved, shared and undone. */
export interface BoardDocument {
  readonly problem: Setup;
  readonly view: View;
}

export const START: Position = { layer: 0 };

/** The keys that choose the mode. */
export type ModeKeys = Pick<View, "quiz" | "mistake" | "printed" | "versus">;

export const EXPLORING: ModeKeys = { quiz: null, mistake: null, printed: null, versus: null };

export function modeKeysOf({ quiz, mistake, printed, versus }: View): ModeKeys {
  return { quiz, mistake, printed, versus };
}

export function isExploring(view: View): boolean {
  return (Object.keys(EXPLORING) as (keyof ModeKeys)[]).every((key) => view[key] === EXPLORING[key]);
}

/** Whether these keys ask for a comparison. */
export function compares({ mistake, printed }: Partial<View>): boolean {
  return mistake != null || printed != null;
}

/** The modes exclude each other. The one just asked for wins; of several, a mistake, and then depth-first search. */
export function changedView(view: View, changes: Partial<View>): View {
  const changed = { ...view, ...changes };
  const { quiz, versus } = changes;
  if (compares(changes)) return { ...changed, quiz: null, versus: null };
  if (versus) return { ...changed, ...EXPLORING, versus };
  return quiz ? { ...changed, ...EXPLORING, quiz } : changed;
}
