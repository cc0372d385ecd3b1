// Regions: when the queue runs empty, a scan finds the next square that is not reached.
import { html, nothing } from "lit/html.js";
import type { Square } from "../../engine/wasm";
import { narrateMove } from "../../model/narrate";
import type { Store } from "../../model/store";
import { territoryColour } from "../../scene/palette";
import { queue } from "../../views/queue";
import type { Markup } from "../../widgets";
import { shortBox } from "../search-panel";
import { REGIONS } from "./regions-code";
import type { Variant, VariantStep } from "./variant";

/** From 1. */
function regionOf({ markAt }: VariantStep, square: Square): number {
  return (markAt(square)?.start ?? 0) + 1;
}

/** The square that the scan passes on this tick. */
function scanned({ trace }: VariantStep): Square | null {
  const { event, done } = trace.moment;
  return event.from === null && !done ? event.to : null;
}

function sentence(step: VariantStep): string {
  const { trace, facts, grain, words } = step;
  const { story } = words;
  const text = words.variants.regions;
  const { event, done, waiting } = trace.moment;
  const { kind, from, to } = event;
  const { problem } = trace;
  if (done) return text.total(facts.groups, facts.largestSize, "directed" in problem && problem.directed);
  if (from === null) return kind === "wall" ? text.passesWall(to ?? 0) : text.passes(to ?? 0, regionOf(step, to ?? 0));
  if (kind === "start") return facts.groups === 1 ? text.first(from) : text.begins(from, facts.groups);
  if (grain !== "move") return (waiting > 0 ? text.grows : text.whole)(facts.groups, facts.latestSize);
  if (to === null) return story.take(from, step.markAt(from)?.distance ?? 0);
  let outcome = kind === "wall" ? story.wall : story.offBoard;
  if (kind === "enqueue") outcome = text.joins(facts.groups);
  if (kind === "seen") outcome = text.seen(regionOf(step, to));
  return `${narrateMove(problem, event, words)} ${outcome}`;
}

function sizes({ facts, words }: VariantStep): Markup {
  const hidden = facts.groups - facts.sizes.length;
  const chip = (size: number, nth: number): Markup =>
    html`<li class="chip" .style=${`background:${territoryColour(nth)}`}>${words.number(size)}</li>`;
  const list = html`<ol class="chips">${facts.sizes.map(chip)}
    ${hidden > 0 ? html`<li class="muted">… ${words.queue.more(hidden)}</li>` : nothing}</ol>`;
  return shortBox("regions", words.variants.regions.sizes(facts.groups), list);
}

export const regions: Variant = {
  isBesidePlain: false,
  listings: REGIONS,
  sentence,

  litTag({ trace, grain }) {
    const { event, done } = trace.moment;
    if (done) return "done";
    if (event.from === null) return event.kind === "wall" ? "scan" : "passed";
    return grain === "move" || event.kind === "start" ? event.kind : "loop";
  },

  look: (step) => ({ byStart: true, ...(scanned(step) !== null && { move: null }) }),
  outlined: scanned,

  describe(step, square) {
    const { detail, variants } = step.words;
    const state = step.markAt(square)?.state;
    if (state === "wall") return detail.wall(square);
    return state === "unseen" ? detail.unseen(square) : variants.regions.isIn(square, regionOf(step, square));
  },

  boxes(step: VariantStep, store: Store, width: number) {
    return [sizes(step), store.view.panels.includes("queue") ? queue(store, step.trace, width) : nothing];
  },
};
