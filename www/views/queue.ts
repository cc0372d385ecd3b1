// The queue, head first, in its one or two distances. Only the entries that show are read from the engine.
import { html, nothing } from "lit/html.js";
import { kindOf } from "../boards";
import { same } from "../engine/squares";
import type { Store } from "../model/store";
import { widthInEms } from "../scene/names";
import type { Trace } from "../trace";
import { type Markup, rich } from "../widgets";

/** In pixels, with the gap that follows each. */
const SIZES = { letter: 7.9, chip: 18, label: 68, gap: 116, shortRow: 480 };
/** In letters, as in `panels.css`. */
const LONGEST_NAME = 14;

/** A run of places in the queue. It has no distance where a search has mixed many. */
interface Group {
  from: number;
  to: number;
  state: "frontier" | "next";
  distance: number | null;
}

function groupsOf(trace: Trace): Group[] {
  const { waiting, layer } = trace.moment;
  const split = trace.queueSplit();
  if (split === undefined) return [{ from: 0, to: waiting, state: "frontier", distance: null }];
  const group = (from: number, to: number): Group => {
    const distance = trace.queue(from, from + 1)[0]?.distance ?? layer;
    return { from, to, state: distance > layer ? "next" : "frontier", distance };
  };
  return split < waiting ? [group(0, split), group(split, waiting)] : [group(0, waiting)];
}

/** It keeps to a fixed number of rows in a panel `width` wide. */
export function queue({ words, attention }: Store, trace: Trace, width: number): Markup {
  const { waiting } = trace.moment;
  const groups = groupsOf(trace);
  const { widestSquare, cols, figure, squareCount } = kindOf(trace.problem).geometry;
  // Once a column can have three digits, a bare comma would make one number of "112,240".
  const isSpaced = !figure && cols > 100;
  const spaced = (name: string): Markup => html`${name.split(/(?<=,)/).map((part) => html`<span>${part}</span>`)}`;
  // A chip cuts a longer name short.
  const letters = figure
    ? Math.min(LONGEST_NAME, Math.ceil(widthInEms(words.name(widestSquare)) * 1.7))
    : String(widestSquare).length;
  const chip = SIZES.chip + SIZES.letter * (letters + Number(isSpaced));
  // The styles keep room for as many.
  const rows = width >= 540 ? 2 : width >= 320 ? 3 : 4;
  const room = rows * Math.floor(width / chip) - groups.length * Math.ceil(SIZES.label / chip) - 1;
  // The queue of a small graph fits one row, which leaves room for its table. A sleeping board does not know its width,
  // so the styles decide whether the row is wide enough.
  const isShort = figure && squareCount * chip + 2 * SIZES.label <= SIZES.shortRow;
  const litPlace = attention.square === null ? -1 : (trace.placeInQueue(attention.square) ?? -1);

  const chips = (from: number, to: number, state: string): Markup[] =>
    trace.queue(from, to).map(
      ({ square }) =>
        html`<li><button type="button" tabindex="-1" translate="no" class="chip ${state} ${same(square, attention.square) ? "lit" : ""}"
          @pointerenter=${() => attention.set({ pointed: square })} @pointerleave=${() => attention.set({ pointed: null })}
          @click=${() => attention.set({ asked: square })}>${isSpaced ? spaced(words.name(square)) : words.name(square)}</button></li>`,
    );
  const gap = (count: number): Markup =>
    count > 0 ? html`<li class="muted">${rich(`… ${words.queue.more(count)} …`)}</li>` : nothing;

  const lists = groups.map(({ state, distance, from, to }) => {
    const share = Math.max(room - (waiting - (to - from)), Math.floor(room / groups.length));
    const kept = to - from <= Math.max(2, share) ? to - from : Math.max(2, share - Math.ceil(SIZES.gap / chip));
    const headEnd = from + Math.ceil(kept / 2);
    const tailStart = to - Math.floor(kept / 2);
    // The square that is pointed at shows even from the hidden middle, in place of the last before the gap.
    const middle =
      litPlace >= headEnd && litPlace < tailStart
        ? html`${chips(from, headEnd - 1, state)}<li class="muted">…</li>${chips(litPlace, litPlace + 1, state)}${gap(tailStart - headEnd)}`
        : html`${chips(from, headEnd, state)}${gap(tailStart - headEnd)}`;
    const label = distance === null ? nothing : words.moves(distance);
    return html`<span class="muted">${label === nothing ? label : rich(label)}</span>
      <ol aria-label=${label}>${middle}${chips(tailStart, to, state)}</ol>`;
  });
  return html`<details class="queue" part="queue" open>
    <summary class="heading">${rich(words.queue.title(waiting))}</summary>
    <div class="queue-groups ${isShort ? "short" : ""}">${waiting > 0 ? lists : html`<span class="muted">${words.queue.empty}</span>`}</div>
  </details>`;
}
