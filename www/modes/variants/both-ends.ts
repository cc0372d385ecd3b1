// From both ends: two waves that take turns, a whole layer each, until they touch.
import { html } from "lit/html.js";
import { kindOf } from "../../boards";
import type { Square } from "../../engine/wasm";
import { narrateMove } from "../../model/narrate";
import { type Markup, rich } from "../../widgets";
import { way } from "../explore/detail";
import { chips, shortBox } from "../search-panel";
import { BOTH_ENDS } from "./both-ends-code";
import type { Variant, VariantStep } from "./variant";

function isFromTarget({ markAt }: VariantStep, square: Square): boolean {
  return markAt(square)?.start === 1;
}

/** Whether this square's moves are followed against their direction. A leap has none. */
function isReversed(step: VariantStep, square: Square): boolean {
  return isFromTarget(step, square) && kindOf(step.trace.problem).geometry.isOneWay === true;
}

function ending(step: VariantStep): string {
  const { trace, words, markAt } = step;
  const text = words.variants.bothEnds;
  const { kind, from, to } = trace.moment.event;
  if (from === null) return words.story.found(0, undefined);
  if (kind !== "found" || to === null) return text.runsDry(isFromTarget(step, from));
  const [near, far] = isFromTarget(step, from) ? [to, from] : [from, to];
  return text.meet(near, far, markAt(near)?.distance ?? 0, markAt(far)?.distance ?? 0);
}

function move(step: VariantStep, from: Square, to: Square): string {
  const { trace, words } = step;
  const { story, variants } = words;
  const { event } = trace.moment;
  const opening = isReversed(step, from)
    ? variants.bothEnds.leadsHere(to, from)
    : narrateMove(trace.problem, event, words);
  let outcome = event.kind === "wall" ? story.wall : story.offBoard;
  if (event.kind === "enqueue") outcome = story.enqueue(step.markAt(to)?.distance ?? 0);
  if (event.kind === "seen") outcome = variants.bothEnds.seen;
  return `${opening} ${outcome}`;
}

function sentence(step: VariantStep): string {
  const { trace, facts, grain, words } = step;
  const text = words.variants.bothEnds;
  const { event, done } = trace.moment;
  const { from, to } = event;
  if (done) return ending(step);
  if (from === null) return text.start;
  const distanceAt = (place: number): number => trace.queue(place, place + 1)[0]?.distance ?? 0;
  if (grain === "layer") return text.apart(distanceAt(0), distanceAt(facts.firstQueueLength));
  const wave = `**${text.wave(isFromTarget(step, from))}:**`;
  if (grain === "square") return `${wave} ${text.hasTried(from)}`;
  if (to !== null) return `${wave} ${move(step, from, to)}`;
  const take = isReversed(step, from) ? text.looksBack : words.story.take;
  return `${wave} ${take(from, step.markAt(from)?.distance ?? 0)}`;
}

/** The work of both searches so far, and at the end what was saved, with the way. */
function work({ trace, plain, atEnd, words }: VariantStep): Markup {
  const text = words.variants.bothEnds;
  const own = trace.moment.tick;
  const saving = atEnd ? text.saving(plain.tick, own) : "";
  const path = trace.path.length > 1 ? way(trace.path, words) : "";
  const lines = html`<p>${rich(`${text.steps(plain.tick, own)} ${saving}`)}</p><p class="muted">${rich(path)}</p>`;
  return shortBox("work", text.work, lines);
}

export const bothEnds: Variant = {
  isBesidePlain: true,
  listings: BOTH_ENDS,
  sentence,

  litTag({ trace, grain }) {
    const { event, done } = trace.moment;
    if (event.kind === "found") return event.from === null ? "same" : "found";
    if (done) return "done";
    return grain === "move" || event.kind === "start" ? event.kind : grain;
  },

  look(step) {
    const { trace, grain, words } = step;
    const { kind, from, to } = trace.moment.event;
    const isMeeting = kind === "found";
    if (from === null || to === null || !(isMeeting || (grain === "move" && isReversed(step, from))))
      return { byStart: true };
    // An arrow always points the way that the piece would move.
    const ends = isFromTarget(step, from) ? { from: to, to: from } : {};
    const event = { ...trace.moment.event, ...ends, kind: isMeeting ? "enqueue" : kind } as const;
    const verdict = words.verdicts[kind === "seen" ? "seen" : "enqueue"];
    return { byStart: true, move: { event, verdict: isMeeting ? words.variants.bothEnds.touch : verdict } };
  },

  describe(step, square) {
    const { detail, variants } = step.words;
    const mark = step.markAt(square);
    if (mark?.state === "wall") return detail.wall(square);
    if (!mark || mark.state === "unseen") return detail.unseen(square);
    return variants.bothEnds.isIn(square, mark.distance, isFromTarget(step, square));
  },

  boxes(step, store, width) {
    if (!store.view.panels.includes("queue")) return [work(step)];
    const { trace, facts, words } = step;
    const queue = (isSecond: boolean, from: number, to: number): Markup =>
      shortBox("queue", words.variants.bothEnds.queue(isSecond, to - from), chips(store, trace, [from, to], width));
    const split = facts.firstQueueLength;
    return [work(step), queue(false, 0, split), queue(true, split, trace.moment.waiting)];
  },
};
