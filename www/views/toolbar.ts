import { html, nothing } from "lit/html.js";
import type { Setup } from "../engine/wasm";
import type { Words } from "../locales/types";
import type { Tool } from "../model/editor";
import type { Store } from "../model/store";
import { icon } from "./icons";
import { choice, iconButton, type Markup } from "./widgets";

export function sizeName(problem: Setup, words: Words): string {
  return problem.board === "knight" ? problem.size.join(" × ") : words.squares(problem.size);
}

/** Absent until there is something to undo or redo. */
export function travelButton({ editor, words }: Store, name: "undo" | "redo", style = ""): Markup {
  const offset = name === "undo" ? -1 : 1;
  if (!editor.history.peek(-1) && !editor.history.peek(1)) return nothing;
  return iconButton(name, words[name], () => editor.travel(offset), {
    style: `quiet ${style}`,
    idle: !editor.history.peek(offset),
  });
}

export function toolbar(store: Store, problem: Setup): Markup {
  const { editor, words, sheet } = store;
  const { tools } = words;
  const jump = html`<span class="wide-only">${tools.jump}</span><span class="narrow-only">${words.jumpShort}</span>`;
  const options: [Tool, unknown][] = [
    ["start", tools.start],
    ["target", tools.target],
    problem.board === "knight" ? ["wall", tools.wall] : ["jump", jump],
  ];
  const size = sizeName(problem, words);
  const toggle = (): void => store.update({ sheet: sheet === "settings" ? null : "settings" });
  return html`<div class="toolbar row" part="toolbar">
    <span class="muted" aria-hidden="true">${tools.label}</span>
    ${choice(tools.label, options, editor.tool, (tool) => editor.choose(tool))}
    <div class="row push">
      ${travelButton(store, "undo")}${travelButton(store, "redo", "wide-only")}
      <button type="button" class="edit" title=${words.settings.title}
        aria-expanded=${sheet === "settings"} @click=${toggle}>${icon("edit")}<span class="unseen">${words.settings.title}: </span>${size}</button>
    </div>
  </div>`;
}
