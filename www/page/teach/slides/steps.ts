// Which steps get a slide.
import { range } from "../../../engine/squares";
import type { Position } from "../../../engine/wasm";
import { START } from "../../../model/document";
import { notedTicks } from "../../../model/notes";
import type { AwakeStore } from "../../../model/store";
import { interleaved, storyboard } from "../../../model/storyboard";
import { Watching } from "../../practice/check/watching";
import type { SlideChoices } from "./choices";

export const MOST_SLIDES = 500;

export type Trouble =
  | { code: "bad-range"; steps: number }
  | { code: "too-many"; slides: number }
  | { code: "no-notes" | "no-board" | "failed" };

export function goTo({ mode }: AwakeStore, position: Position): void {
  mode.clock.seek(position);
  mode.settle();
}

/** The steps with notes, and the one at which a student's program breaks a rule. */
function remarkableTicks(store: AwakeStore): number[] {
  const blamed = store.mode instanceof Watching ? store.mode.step?.tick : undefined;
  return [...new Set([...notedTicks(store), ...(blamed === undefined ? [] : [blamed])])].sort((a, b) => a - b);
}

/** A remarkable step gets a slide even if it lies between two stops of the grain. It moves the store. */
export function stepsOf(store: AwakeStore, choices: SlideChoices): Position[] | Trouble {
  const all = storyboard(store.mode.clock, store.view.grain, [START, "end"]);
  const noted = remarkableTicks(store);
  if (choices.steps === "noted") return noted.length > 0 ? noted.map((move) => ({ move })) : { code: "no-notes" };
  const [from, to] =
    choices.steps === "all" ? [1, all.length] : [Number(choices.from || 1), Number(choices.to || all.length)];
  const isRange = Number.isInteger(from) && Number.isInteger(to) && from >= 1 && from <= to && to <= all.length;
  if (!isRange) return { code: "bad-range", steps: all.length };
  if (to - from >= MOST_SLIDES) return { code: "too-many", slides: to - from + 1 };
  return interleaved(store.mode.clock, range(to - from + 1, from - 1).map(all.at), noted);
}
