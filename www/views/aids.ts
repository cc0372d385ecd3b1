// What a teacher adds to the panel of any mode: remarks, and the key to the layers.
import { html, nothing } from "lit/html.js";
import { layersShown, wantsLayers } from "../model/frame";
import { goToNextNote, notedTicks, remarkOf, remarks } from "../model/notes";
import type { AwakeStore, Store } from "../model/store";
import { MOST_NODES } from "../scene/layers/layers";
import { LayersLayout } from "../scene/layers/layout";
import type { Stage } from "../stage/stage";
import { button, choice, type Markup, rich } from "../widgets";

/** The room for a node at which a name of five letters can be read. */
const READABLE = 44;
/** Layers with no more than these have room for their names even on a phone. */
const ROOMY = { nodes: 9, rows: 6 };

/** It is rendered in the toolbar and among the overlays, and the styles show the one that has room. */
export function layoutSwitch(store: Store): Markup {
  const { layers } = store.words;
  // In a document the layers are called `graph`.
  const options = [
    ["board", layers.board],
    ["graph", layers.title],
  ] as const;
  const chosen = store.view.layout;
  return html`<div class="layouts">${choice(layers.layout, options, chosen, (layout) => store.configure({ layout }))}</div>`;
}

/** All remarks lie on one another, so that the box is as tall as the longest and nothing jumps. */
function remarkBox(store: AwakeStore): Markup {
  const all = remarks(store);
  const present = remarkOf(store);
  if (all.length === 0) return nothing;
  const ticks = notedTicks(store);
  const canStep = store.mode.isSteppable && store.view.panels.includes("controls") && ticks.length > 0;
  const kind = !present ? "none" : ticks.includes(store.mode.clock.tick) ? "own" : "";
  const unseenCopy = (text: string): Markup => {
    const parts = store.typeset?.(text);
    return html`<span aria-hidden="true" data-text=${parts ? "" : text}>${parts}</span>`;
  };
  return html`<div class="remarks ${kind}" part="note">
    <p role="note">${store.typeset?.(present) ?? present}</p>${all.map(unseenCopy)}
    ${canStep ? button(store.words.notes.next, () => goToNextNote(store), "small quiet") : nothing}
  </div>`;
}

/** Its height must not depend on the canvas, which a sleeping board lacks. So the hint for small nodes always has its room. */
function layersKey(store: AwakeStore, { viewport, smallBoard }: Stage): Markup {
  const { words, editor, view } = store;
  if (!wantsLayers(store) || !view.panels.includes("caption")) return nothing;
  const { editing } = editor;
  const shrink = (): boolean => editor.replace(() => editing?.smallProblem);
  const smaller = editing ? button(words.layers.smaller, shrink, "small") : nothing;
  const layers = layersShown(store);
  if (!layers) {
    return html`<div class="layers-key" part="graph-key"><p>${words.layers.tooLarge(MOST_NODES)} ${smaller}</p></div>`;
  }
  const zoom = (): void => {
    viewport.follow(READABLE);
    store.changed();
  };
  const { longestRow, rows } = layers;
  const { layout } = viewport;
  const isCrowded = layout instanceof LayersLayout && layout.nameSize === 0;
  const hint = html`<div class=${isCrowded ? "" : "unneeded"}><p class="muted">${words.layers.crowded(longestRow, rows.length)}</p>
    <div class="row">${button(words.layers.zoom, zoom, "small")}${smaller}</div></div>`;
  const mayBeCrowded = longestRow > ROOMY.nodes || rows.length > ROOMY.rows;
  return html`<div class="layers-key" part="graph-key"><span aria-hidden="true">${smallBoard.canvas}</span>
    <div><p>${rich(words.layers.key)}</p>${mayBeCrowded ? hint : nothing}</div></div>`;
}

/** The slot is for the page's tools that write notes. */
export function aids(store: AwakeStore, stage: Stage): Markup {
  const parts = [
    remarkBox(store),
    store.standalone ? html`<slot name="note-tools"></slot>` : nothing,
    layersKey(store, stage),
  ];
  return parts.every((part) => part === nothing) ? nothing : html`${parts}`;
}
