import type { Position, Setup, View } from "../engine/wasm";

/** A problem and how it is shown: the one value that is linked, saved, shared and undone. */
export interface BoardDocument {
  readonly problem: Setup;
  readonly view: View;
}

export const START: Position = { layer: 0 };

/** The keys that choose the mode. */
export type ModeKeys = Pick<View, "quiz" | "mistake" | "printed">;

export const EXPLORING: ModeKeys = { quiz: null, mistake: null, printed: null };

export function modeKeysOf({ quiz, mistake, printed }: View): ModeKeys {
  return { quiz, mistake, printed };
}

/** Whether these keys ask for a comparison. */
export function compares({ mistake, printed }: Partial<View>): boolean {
  return mistake != null || printed != null;
}

/** A quiz and a comparison exclude each other. The one just asked for wins, and of both the comparison. */
export function changedView(view: View, changes: Partial<View>): View {
  const others = compares(changes) ? { quiz: null } : changes.quiz ? { mistake: null, printed: null } : {};
  return { ...view, ...changes, ...others };
}
