import type { Position, Setup, View } from "../engine/wasm";

/** A problem and how it is shown: the one value that is linked, saved, shared and undone. */
export interface BoardDocument {
  readonly problem: Setup;
  readonly view: View;
}

export const START: Position = { layer: 0 };

/** The keys that choose the mode. */
export type ModeKeys = Pick<View, "quiz" | "mistake" | "printed" | "versus" | "regions">;

export const EXPLORING: ModeKeys = { quiz: null, mistake: null, printed: null, versus: null, regions: false };

export function modeKeysOf({ quiz, mistake, printed, versus, regions }: View): ModeKeys {
  return { quiz, mistake, printed, versus, regions };
}

export function isExploring(view: View): boolean {
  return (Object.keys(EXPLORING) as (keyof ModeKeys)[]).every((key) => view[key] === EXPLORING[key]);
}

/** Whether these keys ask for a comparison. */
export function compares({ mistake, printed }: Partial<View>): boolean {
  return mistake != null || printed != null;
}

/** The modes exclude each other. The one just asked for wins; of several, a mistake, a second search, and then regions. */
export function changedView(view: View, changes: Partial<View>): View {
  const changed = { ...view, ...changes };
  const { quiz, versus, regions } = changes;
  if (compares(changes)) return { ...changed, quiz: null, versus: null, regions: false };
  if (versus) return { ...changed, ...EXPLORING, versus };
  if (regions) return { ...changed, ...EXPLORING, regions };
  return quiz ? { ...changed, ...EXPLORING, quiz } : changed;
}
