import type { Grain, Moment, Outcome } from "../../engine/wasm";
import type { Words } from "../../locales/types";
import { narrateMove } from "../../model/narrate";
import type { Trace } from "../../model/trace";
import type { Comparison } from "./comparison";

/** By move, what each search has just done; otherwise the verdict. */
export function comparisonSentence(comparison: Comparison, right: Trace, grain: Grain, words: Words): string {
  const { trace, tick, atEnd, outcome } = comparison;
  if (grain !== "move" || tick === 0 || atEnd) return verdict(outcome, words);
  const { compare } = words;
  return `**${compare.right}:** ${deed(right.moment, words)}\n**${compare.mistaken}:** ${deed(trace.moment, words)}`;
}

/** The line over one of the two boards. */
export function paneTitle(name: string, { moment }: Trace, { compare }: Words): string {
  return `**${name}** · ${compare.progress(moment.enqueues, moment.waiting)}`;
}

/** What one of two compared searches has just done. */
function deed({ event, done }: Moment, words: Words): string {
  const { deeds } = words.compare;
  if (done || event.from === null) return deeds.ended;
  if (event.to === null) return deeds.take(event.from);
  return `${narrateMove(event, words)} ${event.kind === "enqueue" ? deeds.enqueue : deeds.skip}`;
}

function verdict(outcome: Outcome | null, { compare, working }: Words): string {
  if (!outcome) return working.recording;
  if (outcome.verdict === "wrong") return compare.wrong(outcome.answer ?? -1, outcome.rightAnswer);
  if (outcome.verdict === "slow") return compare.slow(outcome.enqueues, outcome.rightEnqueues);
  if (outcome.verdict === "harmless") return compare.harmless;
  return outcome.cutoff === "endless-jumps" ? compare.endless : compare.capped(outcome.enqueues);
}
