import type { Outcome } from "../../engine/wasm";
import type { Words } from "../../locales/types";
import { narrate, narrateMove } from "../../model/narrate";
import type { Session } from "../../model/session";
import type { Store } from "../../model/store";
import type { Trace } from "../../trace";
import { markOf } from "../../trace/marks";
import type { Comparison } from "./comparison";
import { printedFor } from "./printed";

/** The verdict before the first step and after the last; between them, a line for each search. */
export function comparisonSentence(store: Store, comparison: Comparison, right: Session): string {
  const { words } = store;
  const { grain } = store.view;
  const { trace, tick, atEnd, outcome } = comparison;
  const { compare } = words;
  const isParting = grain === "move" && tick === outcome?.partsAt;
  // Until the outcome is known, neither is where they part, nor why the mistaken one stopped.
  const isUnknown = !outcome && (grain !== "move" || trace.moment.done);
  if (isUnknown || (!isParting && (tick === 0 || atEnd))) return verdict(store, outcome);
  const [first, second] =
    grain === "move"
      ? [deed(right, tick, null, words), deed(trace, tick, outcome?.cutoff ?? null, words)]
      : [right.tick < tick ? compare.deeds.ended : narrate(right, grain, words), standing(comparison, words)];
  const lines = `**${compare.right}:** ${first}\n**${compare.mistaken}:** ${second}`;
  return atEnd ? `${lines}\n${verdict(store, outcome)}` : lines;
}

/** The line over one of the two boards. */
export function paneTitle(name: string, { moment }: Trace, { compare }: Words): string {
  return `**${name}** · ${compare.progress(moment.enqueues, moment.waiting)}`;
}

type Cutoff = Outcome["cutoff"];

/** What is said of a search that has made its last tick. One that was cut off has not ended. */
function afterLastTick(cutoff: Cutoff, { compare: { deeds } }: Words): string {
  if (cutoff === null) return deeds.ended;
  return cutoff === "endless-jumps" ? deeds.circling : deeds.stopped;
}

/** How the mistaken search stands, between two layers or two squares of the right one. */
function standing({ trace, tick, outcome }: Comparison, words: Words): string {
  const { done, enqueues, waiting } = trace.moment;
  const { deeds } = words.compare;
  if (done) return afterLastTick(outcome?.cutoff ?? null, words);
  return tick < (outcome?.partsAt ?? Infinity) ? deeds.agrees : deeds.parted(enqueues, waiting);
}

/** What one of the two searches does at a tick, with the distance and the reason, in which alone they may differ. */
function deed(trace: Trace, tick: number, cutoff: Cutoff, words: Words): string {
  const { problem, moment } = trace;
  const { deeds } = words.compare;
  const { event, done } = moment;
  const { kind, from, to } = event;
  if (done && moment.tick < tick) return afterLastTick(cutoff, words);
  if (kind === "start" || from === null) return deeds.begin(moment.enqueues);
  if (done && cutoff === "endless-jumps")
    return `${narrateMove(problem, { ...event, to: null }, words)} ${deeds.circling}`;
  const action =
    to === null
      ? deeds.take(from, markOf((area) => trace.marks(area), from)?.distance)
      : narrateMove(problem, event, words);
  const ending = done && kind !== "found" && (cutoff ? deeds.stopped : deeds.empty);
  return [action, kind !== "take" && deeds[kind], ending].filter(Boolean).join(" ");
}

function verdict(store: Store, outcome: Outcome | null): string {
  const { compare, working } = store.words;
  if (!outcome) return working.recording;
  if (outcome.verdict === "wrong")
    return compare.wrong(printedFor(store, outcome.answer ?? -1), printedFor(store, outcome.rightAnswer));
  if (outcome.verdict === "slow") return compare.slow(outcome.enqueues, outcome.rightEnqueues);
  if (outcome.verdict === "harmless") return compare.harmless;
  return outcome.cutoff === "endless-jumps" ? compare.endless : compare.capped(outcome.enqueues);
}
