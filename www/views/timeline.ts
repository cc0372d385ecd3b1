// The scrubbers: a bar chart of layer sizes, or a plain slider over ticks.
import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import { clamp, range } from "../engine/squares";
import type { Position } from "../engine/wasm";
import { countOf } from "../model/clock";
import { notedTicks } from "../model/notes";
import type { Session } from "../model/session";
import type { Store } from "../model/store";
import { shadeInCss } from "../scene/palette";
import { type Markup, typed } from "../widgets";

const MOST_BARS = 100;
const FEW_BARS = 40;

/** The first tick of a layer, and how many it lasts. */
function ticksOf(session: Session, layer: number): [from: number, count: number] {
  const from = session.tickOf({ layer }) ?? 0;
  return [from, (session.tickOf({ layer: layer + 1 }) ?? session.extent.lastTick) - from];
}

/** How far along the bars a tick lies. */
function shareOf(session: Session, tick: number): number {
  const { complete, lastTick, layers } = session.extent;
  if (complete && tick >= lastTick) return 1;
  const layer = countOf(session.stopAfter(tick, "layer", 0));
  const [from, count] = ticksOf(session, layer);
  return Math.min(1, (layer + (count > 0 ? (tick - from) / count : 0)) / layers);
}

/** A dot for each step with a note. The keyboard has N and a button for these. */
function dots(store: Store, share: (tick: number) => number): Markup {
  const dot = (move: number): Markup =>
    html`<span .style=${`left:${share(move) * 100}%`} @click=${() => store.seek({ move })}></span>`;
  const ticks = notedTicks(store);
  return ticks.length > 0 ? html`<div class="dots" aria-hidden="true">${ticks.map(dot)}</div>` : nothing;
}

/** The position that a share of the timeline's width stands for. */
function positionAt(store: Store, session: Session, share: number): Position {
  const place = clamp(share, 0, 1) * session.extent.layers;
  const layer = Math.floor(place);
  if (share > 0.995) return "end";
  if (store.view.grain === "layer") return { layer };
  const [from, count] = ticksOf(session, layer);
  const tick = from + Math.round((place - layer) * count);
  return store.view.grain === "move" ? { move: tick } : { square: session.turnsDone(tick) };
}

function chart(session: Session, present: number): Markup {
  const { layers } = session.extent;
  const sizes = session.layerSizes(MOST_BARS);
  const tallest = Math.max(...sizes);
  const interval =
    [1, 2, 5]
      .flatMap((base) => range(8).map((power) => base * 10 ** power))
      .sort((a, b) => a - b)
      .find((every) => layers / every <= (every > 5 ? 6 : 12)) ?? layers;
  const bars = sizes.map((size, index) => {
    // Many bars keep their shades, so that a step restyles two of them and not all.
    const done =
      sizes.length > FEW_BARS
        ? `var(--layer-${Math.round((index * 5) / sizes.length)})`
        : shadeInCss(index, Math.min(present, layers - 1));
    const colour = index > present ? "" : `;background:${index < present ? done : "var(--queue)"}`;
    return html`<div class="bar" .style=${`height:${(size / tallest) * 100}%${colour}`}></div>`;
  });
  const ticks = range(Math.ceil(layers / interval))
    .map((nth) => nth * interval)
    .filter((layer) => interval === 1 || (layer > 0 && layer < layers * 0.96))
    .map((layer) => html`<span class="tick" .style=${`left:${((layer + 0.5) / layers) * 100}%`}>${layer}</span>`);
  return html`${bars}${ticks}`;
}

export function layerTimeline(store: Store, session: Session): Markup {
  const { words } = store;
  const { moment, extent } = session;
  const share = shareOf(session, moment.tick);
  const bars = Math.min(extent.layers, MOST_BARS);
  const present = moment.done ? bars : Math.floor((moment.layer * bars) / extent.layers);
  const scrub = (event: PointerEvent): void => {
    const slider = event.currentTarget as HTMLElement;
    if (event.type === "pointerdown" && event.button === 0) slider.setPointerCapture(event.pointerId);
    if (!slider.hasPointerCapture(event.pointerId) || !store.session) return;
    const { left, width } = slider.getBoundingClientRect();
    store.seek(positionAt(store, store.session, (event.clientX - left) / width));
  };
  return html`${dots(store, (tick) => shareOf(session, tick))}<div class="timeline bars ${bars <= FEW_BARS ? "spaced" : ""}" part="timeline" role="slider" tabindex="0"
    aria-label=${words.timeline} aria-valuemin="0" aria-valuemax=${extent.layers - 1} aria-valuenow=${moment.layer}
    aria-valuetext=${moment.done ? words.end : words.layer(moment.layer)} @pointerdown=${scrub} @pointermove=${scrub}>
    ${guard([session, extent.layers, extent.complete, present], () => chart(session, present))}
    <div class="needle" .style=${`left:${share * 100}%`}></div>
  </div>`;
}

/** For a search whose layers are not those of the right one. */
export function tickTimeline(store: Store, tick: number, lastTick: number): Markup {
  const seek = (event: Event): void => store.seek({ move: Number(typed(event)) });
  return html`${dots(store, (at) => at / (lastTick || 1))}<input class="timeline" part="timeline" type="range" aria-label=${store.words.timeline}
    max=${lastTick} .value=${`${tick}`} @input=${seek} />`;
}
