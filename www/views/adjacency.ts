// A graph's tables: each node's distance, parent and neighbours, and a count of the work so far.
import { html, nothing } from "lit/html.js";
import { kindOf } from "../boards";
import { clamp, range } from "../engine/squares";
import type { Session } from "../model/session";
import type { Store } from "../model/store";
import { widthInEms } from "../scene/names";
import { readMarks } from "../trace/marks";
import { type Markup, rich } from "../widgets";

/** A table of up to so many nodes scrolls. Of a larger graph it shows only the few around the search. */
const MOST_ROWS = 60;
const FEW_ROWS = 9;
const MOST_NEIGHBOURS = 12;

/** The first of so many items that show, so that the nth is among them. */
function firstShown(nth: number, count: number, most: number): number {
  return clamp(nth - (nth % most), 0, Math.max(0, count - most));
}

/** `tried` is how many neighbours have been looked at. The last of these is in hand if `isHolding`. */
function neighbourList({ words }: Store, neighbours: number[], tried: number, isHolding: boolean): Markup {
  const first = firstShown(Math.max(0, tried - 1), neighbours.length, MOST_NEIGHBOURS);
  const listed = neighbours.slice(first, first + MOST_NEIGHBOURS);
  // A space alone would not tell where a name of several words ends.
  const between = listed.some((node) => words.name(node).includes(" ")) ? " · " : " ";
  const shown = listed.map((node, offset) => {
    const nth = first + offset + 1;
    const isInHand = isHolding && nth === tried;
    return html`${offset > 0 ? between : nothing}<span class=${isInHand ? "in-hand" : nth <= tried ? "muted" : ""} aria-current=${isInHand ? "true" : nothing}>${words.name(node)}</span>`;
  });
  return html`${first > 0 ? "… " : nothing}${shown}${first + MOST_NEIGHBOURS < neighbours.length ? " …" : nothing}`;
}

export function adjacency(store: Store, session: Session): Markup {
  const { words, attention, view } = store;
  const text = words.graph;
  const { squareCount, widestSquare } = kindOf(session.problem).geometry;
  const { event } = session.moment;
  const grain = session.grainShown(view.grain);
  const hand = grain === "layer" ? null : event.from;
  const count = squareCount > MOST_ROWS ? FEW_ROWS : squareCount;
  const first = 1 + firstShown(Number(event.from ?? session.problem.start) - 1, squareCount, count);
  const marks = readMarks(session.marks(Uint32Array.of(0, first, 1, count)));
  const rows = range(count, first).map((node, nth) => {
    const { state = "unseen", distance, parent = -1 } = marks[nth] ?? {};
    const neighbours = session.neighbours(node).map(Number);
    const isHand = node === hand;
    const tried = isHand ? session.tries().length : 0;
    return html`<tr class="${isHand ? "lit" : ""} ${node === attention.square ? "pointed" : ""}" aria-current=${isHand ? "step" : nothing}
      @pointerenter=${() => attention.set({ pointed: node })} @pointerleave=${() => attention.set({ pointed: null })}>
      <th scope="row">${words.name(node)}</th>
      <td>${state === "unseen" ? "∞" : distance}</td>
      <td>${state === "unseen" || parent < 1 ? "–" : words.name(parent)}</td>
      <td>${neighbourList(store, neighbours, tried, isHand && grain === "move")}</td>
    </tr>`;
  });
  // The width follows from the names alone, so that the code beside it holds still.
  const width = Math.max(190, Math.round(155 + 28 * widthInEms(words.name(widestSquare))));
  return html`<details class="adjacency" part="nodes" .style=${`--width:${width}px`} open>
    <summary class="heading">${count < squareCount ? text.someNodes(first, first + count - 1) : text.nodes}</summary>
    <div class="listing ${count > FEW_ROWS ? "scrolls" : ""}" tabindex="0" role="group" aria-label=${text.nodes}><table>
      <thead><tr>${text.columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
      <tbody translate="no">${rows}</tbody>
    </table></div>
  </details>`;
}

/** Each tick dequeues a node or looks at one neighbour, so the ticks are the work. */
export function work({ words }: Store, { problem, moment }: Session): Markup {
  if (!("edges" in problem)) return nothing;
  const { size, edges, directed } = problem;
  const { tick, enqueues, waiting, done } = moment;
  const taken = enqueues - waiting;
  const listed = edges.reduce((sum, [from, to]) => sum + (directed || from === to ? 1 : 2), 0);
  const { soFar, rule, bound } = words.graph.work;
  return html`<p class="work" part="work">${rich(soFar(taken, size, tick - taken, listed))}
    <span class="muted">${rich(done ? bound(tick, size, edges.length, directed) : rule)}</span></p>`;
}
