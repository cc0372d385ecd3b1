// Which steps get a slide.
import type { Position } from "../../../engine/wasm";
import { START } from "../../../model/document";
import type { AwakeStore } from "../../../model/store";
import { remarkableTicks, stepsOf, storyboard } from "../../../model/storyboard";
import type { SlideChoices } from "./choices";

export const MOST_SLIDES = 500;

export type Trouble =
  | { code: "bad-range"; steps: number }
  | { code: "too-many"; slides: number }
  | { code: "no-notes" | "no-board" | "failed" };

/** It moves the store. */
export function chosenSteps(store: AwakeStore, choices: SlideChoices): Position[] | Trouble {
  const all = storyboard(store.mode.clock, store.view.grain, [START, "end"]);
  if (choices.steps === "noted") {
    const ticks = remarkableTicks(store);
    return ticks.length > 0 ? ticks.map((move) => ({ move })) : { code: "no-notes" };
  }
  const isAll = choices.steps === "all";
  const from = isAll ? 1 : Number(choices.from || 1);
  const to = isAll ? all.length : Number(choices.to || all.length);
  const isRange = Number.isInteger(from) && Number.isInteger(to) && from >= 1 && from <= to && to <= all.length;
  if (!isRange) return { code: "bad-range", steps: all.length };
  if (to - from >= MOST_SLIDES) return { code: "too-many", slides: to - from + 1 };
  return stepsOf(store, [all.at(from - 1), all.at(to - 1)]).positions;
}
