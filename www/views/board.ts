// The box that holds the canvases, with what floats over them.
import { keyed } from "lit/directives/keyed.js";
import { html, nothing } from "lit/html.js";
import { kindOf } from "../boards";
import { clamp } from "../engine/squares";
import { wantsLayers } from "../model/frame";
import type { AwakeStore, Store } from "../model/store";
import { MOST_DRAWN } from "../scene/graph/figure";
import type { Stage } from "../stage/stage";
import { iconButton, type Markup, rich } from "../widgets";

export function notice(message: string, dismiss: Markup = nothing): Markup {
  return html`<div class="notice" part="alert"><p role="alert">${keyed(message, html`<span>${message}</span>`)}</p>${dismiss}</div>`;
}

/** The store's refusal, which the user can dismiss. */
export function refusalNotice(store: Store): Markup {
  const { words, refusal } = store;
  const dismiss = iconButton("close", words.dismiss, () => store.update({ refusal: null }), { style: "quiet" });
  return refusal ? notice(words.refusal(refusal), dismiss) : nothing;
}

/** A board with more squares than this along a side offers its zoom buttons unasked. */
const LARGE = 16;
const MANY_NODES = 24;

const isSmallTouchScreen = (): boolean =>
  matchMedia("(pointer: coarse) and (max-width: 759px), (pointer: coarse) and (max-height: 479px)").matches;

function zoomButtons({ words, mode }: AwakeStore, { viewport }: Stage, isFit: boolean): Markup {
  const { zoom } = words;
  return html`<div class="zoom" part="zoom">
    ${iconButton("in", zoom.in, () => viewport.zoom(2))}
    ${iconButton("out", zoom.out, () => viewport.zoom(0.5), { idle: isFit })}
    ${iconButton("fit", zoom.fit, () => viewport.fit(), { idle: isFit })}
    ${!mode.isSteppable ? nothing : iconButton("follow", zoom.follow, () => viewport.toggleFollowing(), { pressed: viewport.following })}
  </div>`;
}

function progress({ words, work, session }: AwakeStore): Markup {
  if (!work.some((slices) => slices.slow)) return nothing;
  const label = words.working[session.slices.slow && session.extent.complete ? "counting" : "recording"];
  return html`<label class="progress">${label}<progress value=${session.slices.slow ? session.progress : nothing}></progress></label>`;
}

/** What a finger asked about, on the half of the board away from it. A phone has no room for the details as well. */
function callout({ attention, mode }: AwakeStore, { viewport: { layout } }: Stage): Markup {
  const { asked } = attention;
  if (asked === null || !layout || !isSmallTouchScreen()) return nothing;
  const half = layout.centre(asked)[1] < layout.height / 2 ? "low" : "high";
  return html`<p class="callout ${half}" aria-hidden="true">${rich(mode.describe(asked))}</p>`;
}

export function board(store: AwakeStore, stage: Stage): Markup {
  const { words, attention, session, mode } = store;
  const { geometry, editing } = kindOf(session.problem);
  const { rows, cols, figure } = geometry;
  const [first, second] = mode.titles?.().map(rich) ?? [];
  const isFit = (stage.viewport.layout?.camera.zoom ?? 1) === 1;
  const isLarge = figure ? figure.nodes.length > MANY_NODES : Math.max(rows, cols) > LARGE;
  const isZoomable = !isFit || (isLarge && store.view.panels.includes("controls"));
  // A graph that can be edited keeps one shape, so that its box holds still and has room for more nodes.
  const ownShape = figure && !store.view.readonly ? 0.8 : rows / cols;
  // The rows of the layers need height, however flat the board is.
  const shape = clamp(ownShape, wantsLayers(store) ? (second ? 1.5 : 0.8) : 0.25, 1.5);
  const leave = (): void => {
    // The keys come back to a node from its name.
    if (!store.editor.selection) attention.set({ cursor: null, asked: attention.cursor ?? attention.asked });
  };
  return html`<div class="stage ${isZoomable ? "zoomable" : ""}" part="board" .style=${`--shape:${shape}`}>
    <div class="panes">
      <div class="pane">
        ${first ? html`<p>${first}</p>` : nothing}
        <div class="surface" role="application" tabindex="0" aria-label="${words.title}, ${editing.sizeName(words)}"
          aria-describedby="hint" @blur=${() => queueMicrotask(leave)}>${stage.canvases[0]}</div>
      </div>
      ${second ? html`<div class="pane"><p>${second}</p><div class="surface">${stage.canvases[1]}</div></div>` : nothing}
    </div>
    <span id="hint" hidden>${figure?.nodes.length === 0 ? words.graph.tooLarge(MOST_DRAWN) : words.boardHint}</span>
    ${isZoomable ? zoomButtons(store, stage, isFit) : nothing}
    ${progress(store)}${callout(store, stage)}
    ${refusalNotice(store)}
  </div>`;
}
