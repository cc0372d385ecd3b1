// The one panel that opens over the explanations: the board's settings, the keys, or a program to copy by hand.
import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import { kindOf } from "../boards";
import type { Setup } from "../engine/wasm";
import { program } from "../listings";
import type { Words } from "../locales/types";
import type { Store } from "../model/store";
import { iconButton, type Markup } from "../widgets";
import { refusalNotice } from "./board";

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
  layout: "L",
  note: "N",
  undo: "Ctrl+Z Ctrl+Y",
};

const GRAPH_KEYS: Record<keyof Words["graph"]["keys"], string> = {
  inOrder: "[ ]",
  add: "A",
  join: "J",
  move: "Shift+←↑→↓",
  rename: "Enter",
};

function keys(words: Words, problem: Setup): Markup {
  const rows = <Action extends string>(
    names: Record<Action, string>,
    meanings: Record<NoInfer<Action>, string>,
  ): Markup[] =>
    (Object.keys(names) as Action[]).map(
      (action) =>
        html`<dt>${names[action].split(" ").map((name) => html`<kbd>${name}</kbd>`)}</dt><dd>${meanings[action]}</dd>`,
    );
  const own = kindOf(problem).geometry.figure ? rows(GRAPH_KEYS, words.graph.keys) : nothing;
  return html`<dl class="keys">${rows(KEYS, words.keys)}${own}</dl>`;
}

export function drawer(store: Store, problem: Setup): Markup {
  const { words, drawer, view, editor } = store;
  if (!drawer || (drawer === "settings" && !editor.editing)) return nothing;
  const title = { settings: words.settings.title, keys: words.keys.title, program: words.code.copyTitle }[drawer];
  const content = {
    settings: () => editor.editing?.settings(editor),
    keys: () => keys(words, problem),
    program: () =>
      html`<label>${words.copyByHand}<textarea readonly rows="14"
        .value=${guard([view.code, problem], () => program(view.code, problem))}></textarea></label>`,
  }[drawer]();
  return html`<div class="drawer stack" role="group" aria-label=${title}>
    <div class="row"><span class="heading">${title}</span><span class="push">
      ${iconButton("close", words.close, () => store.update({ drawer: null }), { style: "quiet" })}</span></div>
    ${content}
    ${drawer === "settings" ? refusalNotice(store) : nothing}
  </div>`;
}
