import { html, nothing } from "lit/html.js";
import { type Clock, step, stepBack } from "../model/clock";
import { START } from "../model/document";
import type { Store } from "../model/store";
import { choice, iconButton, type Markup, typed } from "../widgets";

const PACES = [0.25, 0.5, 1, 2, 4, 16, 64];
export const GRAINS = ["layer", "square", "move"] as const;

function fullScreenButton({ words, presenting }: Store): Markup {
  const toggle = async (event: Event): Promise<void> => {
    const root = (event.currentTarget as Element).closest<HTMLElement>(".root");
    if (!root) return;
    await (presenting && document.fullscreenElement
      ? document.exitFullscreen()
      : (root.getRootNode() as ShadowRoot).host.requestFullscreen());
    // Space is now for playing, and must not press this button again.
    root.focus({ preventScroll: true });
  };
  if (!document.fullscreenEnabled) return nothing;
  return iconButton("screen", words.fullScreen, toggle, { style: "quiet wide-only" });
}

export function transport(store: Store, clock: Clock): Markup {
  const { playback, words, view } = store;
  const names = words.transport;
  const atStart = { idle: clock.tick === 0 };
  const atEnd = { idle: clock.atEnd };
  const toggle = playback.playing ? "pause" : "play";
  const setPace = (event: Event): void => {
    playback.pace = Number(typed(event));
  };
  const paces = [...new Set([...PACES, playback.pace])].sort((a, b) => a - b);
  const grains = GRAINS.map((grain) => [grain, words.grains[grain]] as const);
  return html`<div class="transport row" part="controls">
    ${iconButton("first", names.first, () => store.seek(START), atStart)}
    ${iconButton("back", names.back, () => store.move((it) => stepBack(it, store.view.grain)), atStart)}
    ${iconButton(toggle, names[toggle], () => playback.toggle(), { style: "primary" })}
    ${iconButton("step", names.step, () => store.move((it) => step(it, store.view.grain)), atEnd)}
    ${iconButton("last", names.last, () => store.seek("end"), atEnd)}
    <span class="push">${choice(words.grains.label, grains, view.grain, (grain) => store.configure({ grain }))}</span>
    <select aria-label=${words.speed} title=${words.speed} @change=${setPace}>
      ${paces.map((pace) => html`<option value=${pace} .selected=${pace === playback.pace}>${{ 0.25: "¼", 0.5: "½" }[pace] ?? pace}×</option>`)}
    </select>
    ${fullScreenButton(store)}
  </div>`;
}
