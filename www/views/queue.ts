// The queue, head first, in its one or two distances. Only the entries that show are read from the engine.
import { html, nothing } from "lit/html.js";
import { same } from "../engine/squares";
import type { Session } from "../model/session";
import type { Store } from "../model/store";
import type { Markup } from "./widgets";

/** In pixels, with the gap that follows each. */
const SIZES = { letter: 7.9, chip: 18, row: 30, label: 68, gap: 116 };

/** It keeps to a fixed number of rows in a panel `width` wide. */
export function queue(store: Store, session: Session, width: number): Markup {
  const { words, subject } = store;
  const { run, moment, problem } = session;
  const groups = [
    { state: "frontier", distance: moment.layer, from: moment.taken, to: moment.layerEnd },
    { state: "next", distance: moment.layer + 1, from: Math.max(moment.taken, moment.layerEnd), to: moment.visited },
  ].filter(({ from, to }) => to > from);
  const widest = problem.board === "knight" ? problem.size.map((side) => side - 1) : problem.size;
  const chip = SIZES.chip + SIZES.letter * String(widest).length;
  const rows = width >= 540 ? 2 : width >= 320 ? 3 : 4;
  const room = rows * Math.floor(width / chip) - groups.length * Math.ceil(SIZES.label / chip) - 1;
  const waiting = moment.visited - moment.taken;
  const litRank = subject === null ? -1 : (run.finding(subject)?.rank ?? -1);

  const chips = (from: number, to: number, state: string): Markup[] =>
    run.squares(from, to).map(
      (square) =>
        html`<li><button type="button" tabindex="-1" class="chip ${state} ${same(square, subject) ? "lit" : ""}"
          @pointerenter=${() => store.update({ pointed: square })} @pointerleave=${() => store.update({ pointed: null })}
          @click=${() => store.update({ asked: square })}>${words.name(square)}</button></li>`,
    );
  const gap = (count: number): Markup =>
    count > 0 ? html`<li class="muted">… ${words.queue.more(count)} …</li>` : nothing;

  const lists = groups.map(({ state, distance, from, to }) => {
    const share = Math.max(room - (waiting - (to - from)), Math.floor(room / groups.length));
    const kept = to - from <= share ? to - from : Math.max(2, share - Math.ceil(SIZES.gap / chip));
    const [headEnd, tailStart] = [from + Math.ceil(kept / 2), to - Math.floor(kept / 2)];
    // The square that is pointed at shows even from the hidden middle, in place of the last before the gap.
    const middle =
      litRank >= headEnd && litRank < tailStart
        ? html`${chips(from, headEnd - 1, state)}<li class="muted">…</li>${chips(litRank, litRank + 1, state)}${gap(tailStart - headEnd)}`
        : html`${chips(from, headEnd, state)}${gap(tailStart - headEnd)}`;
    return html`<span class="muted">${words.moves(distance)}</span>
      <ol aria-label=${words.moves(distance)}>${middle}${chips(tailStart, to, state)}</ol>`;
  });
  return html`<details class="queue" part="queue" open>
    <summary class="heading">${words.queue.title(waiting)}</summary>
    <div class="queue-groups" .style=${`min-height:${rows * SIZES.row - 4}px`}>${waiting > 0 ? lists : html`<span class="muted">${words.queue.empty}</span>`}</div>
  </details>`;
}
