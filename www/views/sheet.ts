// The one panel that opens over the explanations: the board's settings, the keys, or a program to copy by hand.
import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import type { Setup } from "../engine/wasm";
import type { Words } from "../locales/types";
import type { Store } from "../model/store";
import { programOf } from "./code";
import { settings } from "./settings";
import { travelButton } from "./toolbar";
import { iconButton, type Markup } from "./widgets";

const KEYS: Record<Exclude<keyof Words["keys"], "title">, string> = {
  play: "Space",
  step: "← → , .",
  ends: "Home End",
  grain: "1 2 3",
  cursor: "↑ ↓ ← →",
  pick: "Enter",
  markers: "S T",
  found: "G",
  erase: "Delete",
  leave: "Esc",
  zoom: "+ − 0",
  follow: "F",
  undo: "Ctrl+Z Ctrl+Y",
};

function keys(words: Words): Markup {
  return html`<dl class="keys">${Object.entries(KEYS).map(
    ([action, names]) =>
      html`<dt>${names.split(" ").map((name) => html`<kbd>${name}</kbd>`)}</dt><dd>${words.keys[action as keyof typeof KEYS]}</dd>`,
  )}</dl>`;
}

export function sheet(store: Store, problem: Setup): Markup {
  const { words, sheet, view } = store;
  if (!sheet || (sheet === "settings" && !store.editor.enabled)) return nothing;
  const title = { settings: words.settings.title, keys: words.keys.title, program: words.code.copyTitle }[sheet];
  const content = {
    settings: () => settings(store, problem),
    keys: () => keys(words),
    program: () =>
      html`<label>${words.copyByHand}<textarea readonly rows="14"
        .value=${guard([view.code, problem], () => programOf(view.code, problem))}></textarea></label>`,
  }[sheet]();
  return html`<div class="sheet stack" role="group" aria-label=${title}>
    <div class="row"><span class="heading">${title}</span><span class="push">
      ${sheet === "settings" ? travelButton(store, "redo", "narrow-only") : nothing}
      ${iconButton("close", words.close, () => store.update({ sheet: null }), { style: "quiet" })}</span></div>
    ${content}
  </div>`;
}
