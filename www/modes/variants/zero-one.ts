// Free edges: 0-1 search, with a queue that takes nodes at both ends.
import { html, nothing } from "lit/html.js";
import type { Route } from "../../trace/route";
import { stopsOf } from "../../trace/route";
import { type Markup, rich } from "../../widgets";
import { way } from "../explore/detail";
import { shortBox } from "../search-panel";
import type { Variant, VariantStep } from "./variant";
import { ZERO_ONE } from "./zero-one-code";

const MOST_CHIPS = 40;

function costOf({ run }: VariantStep, route: Route): number {
  return run.costOf(Uint32Array.from(stopsOf(route), ({ square }) => Number(square)));
}

function ending(step: VariantStep): string {
  const { trace, facts, plain, words } = step;
  const text = words.variants.zeroOne;
  if (trace.path.length === 0) return text.exhausted(facts.latestSize, trace.problem.target !== null);
  const cost = costOf(step, trace.path);
  const found = text.found(cost, trace.path.length - 1);
  if (plain.path.length === 0) return found;
  const plainCost = costOf(step, plain.path);
  return `${found} ${plainCost > cost ? text.dearer(plainCost, plain.path.length - 1) : text.asCheap}`;
}

function sentence(step: VariantStep): string {
  const { trace, facts, grain, words, markAt } = step;
  const text = words.variants.zeroOne;
  const { event, done } = trace.moment;
  const { kind, from, to } = event;
  if (done) return ending(step);
  if (from === null) return "free" in trace.problem && trace.problem.free.length > 0 ? text.start : text.noneFree;
  if (grain === "layer") return text.layer(trace.queue(0, 1)[0]?.distance ?? 0);
  if (facts.isOutdated) return text.outdated(from);
  const cost = markAt(to ?? from)?.distance ?? 0;
  if (grain === "square") return text.hasLooked(from, markAt(from)?.distance ?? 0);
  if (to === null) return text.take(from, cost);
  return `${text.edge(from, to, facts.isFree)} ${kind === "enqueue" ? text.joins(cost, facts.isFree) : text.seen(cost)}`;
}

function deque({ trace, words }: VariantStep): Markup {
  const { waiting } = trace.moment;
  const entries = trace.queue(0, MOST_CHIPS);
  const cheapest = entries[0]?.distance;
  const chips = entries.map(
    ({ square, distance }) =>
      html`<li class="chip ${distance === cheapest ? "frontier" : "next"}">${words.name(square)}:${distance}</li>`,
  );
  const more =
    waiting > MOST_CHIPS ? html`<li class="muted">… ${words.queue.more(waiting - MOST_CHIPS)}</li>` : nothing;
  return shortBox(
    "queue",
    words.variants.zeroOne.deque(waiting),
    html`<ol class="chips" translate="no">${chips}${more}</ol>`,
  );
}

function paths({ trace, plain, words }: VariantStep): Markup {
  const { variants } = words;
  const line = (name: string, route: Route): Markup =>
    html`<p class="muted"><b>${name}</b> · ${rich(way(route, words))}</p>`;
  const lines = html`${line(variants.plain, plain.path)}${line(variants.names["zero-one"], trace.path)}`;
  return shortBox("queue", words.versus.paths, lines);
}

export const zeroOne: Variant = {
  isBesidePlain: true,
  listings: ZERO_ONE,
  sentence,

  litTag({ trace, facts, grain }) {
    const { event, done } = trace.moment;
    if (event.kind === "start" || event.kind === "found") return event.kind;
    if (done) return "done";
    if (grain !== "move") return "loop";
    if (event.kind === "enqueue") return facts.isFree ? "front" : "back";
    return facts.isOutdated ? "outdated" : event.kind;
  },

  look({ trace, facts, grain, words }) {
    const { event } = trace.moment;
    if (grain !== "move" || event.to === null) return {};
    const { front, back, noCheaper } = words.variants.zeroOne.verdicts;
    const end = facts.isFree ? front : back;
    return { move: { event, verdict: event.kind === "enqueue" ? end : noCheaper } };
  },

  describe({ markAt, words }, square) {
    const cost = markAt(square)?.distance ?? -1;
    return cost < 0 ? words.detail.unseen(square) : words.variants.zeroOne.costs(square, cost);
  },

  boxes(step) {
    return [step.trace.path.length > 0 && step.plain.path.length > 0 ? paths(step) : deque(step)];
  },
};
