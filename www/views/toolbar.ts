import { html, nothing } from "lit/html.js";
import type { Editing } from "../boards/editing";
import type { Store } from "../model/store";
import { choice, iconButton, type Markup, rich } from "../widgets";
import { icon } from "../widgets/icons";
import { layoutSwitch } from "./aids";

/** Absent until there is something to undo or redo. */
function travelButton(store: Store, name: "undo" | "redo"): Markup {
  const { words, history } = store;
  const offset = name === "undo" ? -1 : 1;
  if (!history.peek(-1) && !history.peek(1)) return nothing;
  return iconButton(name, words[name], () => store.travel(offset), {
    style: "quiet",
    idle: !history.peek(offset),
  });
}

export function toolbar(store: Store, editing: Editing): Markup {
  const { editor, words, drawer } = store;
  const { tools } = words;
  const options = editing.tools.map((tool) => [tool.name, tool.label(words)] as const);
  const toggle = (): void => store.update({ drawer: drawer === "settings" ? null : "settings" });
  return html`<div class="toolbar row" part="toolbar">
    ${layoutSwitch(store)}
    <span class="muted" aria-hidden="true">${tools.label}</span>
    ${choice(tools.label, options, editor.tool?.name, (tool) => editor.choose(tool))}
    <div class="row push">
      ${travelButton(store, "undo")}${travelButton(store, "redo")}
      <button type="button" class="edit" title=${words.settings.title}
        aria-expanded=${drawer === "settings"} @click=${toggle}>${icon("edit")}${rich(editing.settingsName(words))}</button>
    </div>
  </div>`;
}
