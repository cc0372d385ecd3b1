// The box that holds the canvases, with what floats over them.
import { html, nothing } from "lit/html.js";
import { clamp } from "../engine/squares";
import type { Session } from "../model/session";
import type { Store } from "../model/store";
import { dimensions } from "../scene/layout";
import type { Stage } from "../stage/stage";
import { paneTitles } from "./compare";
import { sizeName } from "./toolbar";
import { iconButton, type Markup, rich } from "./widgets";

export function notice(message: string, dismiss: Markup = nothing): Markup {
  return html`<div class="notice" part="alert"><p role="alert">${message}</p>${dismiss}</div>`;
}

/** A board with more squares than this along a side offers its zoom buttons unasked. */
const LARGE = 16;

function zoomButtons({ words, quiz }: Store, { viewport }: Stage, isFit: boolean): Markup {
  const { zoom } = words;
  return html`<div class="zoom" part="zoom">
    ${iconButton("in", zoom.in, () => viewport.zoom(2))}
    ${iconButton("out", zoom.out, () => viewport.zoom(0.5), { idle: isFit })}
    ${iconButton("fit", zoom.fit, () => viewport.fit(), { idle: isFit })}
    ${quiz ? nothing : iconButton("follow", zoom.follow, () => viewport.toggleFollowing(), { pressed: viewport.following })}
  </div>`;
}

function progress({ words, comparison }: Store, session: Session): Markup {
  if (!session.slices.slow && !comparison?.slices.slow) return nothing;
  const label = words.working[session.slices.slow && session.extent.complete ? "counting" : "recording"];
  return html`<label class="progress">${label}<progress value=${session.slices.slow ? session.progress : nothing}></progress></label>`;
}

export function board(store: Store, session: Session, stage: Stage): Markup {
  const { words, refusal, comparison } = store;
  const { problem } = session;
  const [rows, cols] = dimensions(problem);
  const [right, mistaken] = comparison?.trial ? paneTitles(comparison, session, words).map(rich) : [];
  const isFit = (stage.viewport.layout?.camera.zoom ?? 1) === 1;
  const isZoomable = !isFit || (Math.max(rows, cols) > LARGE && store.view.panels.includes("controls"));
  const leave = (): void => store.update({ cursor: null, asked: store.cursor ?? store.asked });
  const dismiss = iconButton("close", words.dismiss, () => store.update({ refusal: null }), { style: "quiet" });
  return html`<div class="stage ${isZoomable ? "zoomable" : ""}" part="board" .style=${`--shape:${clamp(rows / cols, 0.25, 1.5)}`}>
    <div class="panes">
      <div class="pane">
        ${right ? html`<p>${right}</p>` : nothing}
        <div class="surface" role="application" tabindex="0" aria-label="${words.title}, ${sizeName(problem, words)}"
          aria-describedby="hint" @blur=${() => queueMicrotask(leave)}>${stage.canvases[0]}</div>
      </div>
      ${mistaken ? html`<div class="pane"><p>${mistaken}</p><div class="surface">${stage.canvases[1]}</div></div>` : nothing}
    </div>
    <span id="hint" hidden>${words.boardHint}</span>
    ${isZoomable ? zoomButtons(store, stage, isFit) : nothing}
    ${progress(store, session)}
    ${refusal ? notice(words.refusal(refusal), dismiss) : nothing}
  </div>`;
}
