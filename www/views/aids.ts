// What a teacher adds to the panel of any mode: remarks, and the key to the graph.
import { html, nothing } from "lit/html.js";
import { notedTicks, remarkOf, remarks } from "../model/notes";
import type { AwakeStore, Store } from "../model/store";
import { wantsGraph } from "../scene/frame";
import { MOST_NODES } from "../scene/graph/graph";
import { GraphLayout } from "../scene/graph/layout";
import type { Stage } from "../stage/stage";
import { button, choice, type Markup, rich } from "./widgets";

/** The room for a node at which a name of five letters can be read. */
const READABLE = 44;

/** It is rendered in the toolbar and among the overlays, and the styles show the one that has room. */
export function layoutSwitch(store: Store): Markup {
  const { graph } = store.words;
  const options = (["board", "graph"] as const).map((name) => [name, graph.layouts[name]] as const);
  const chosen = store.view.layout;
  return html`<div class="layouts">${choice(graph.layout, options, chosen, (layout) => store.configure({ layout }))}</div>`;
}

/** After the last step with a note comes the first. */
export function goToNextNote(store: Store): void {
  const ticks = notedTicks(store);
  const move = ticks.find((tick) => tick > (store.clock?.tick ?? 0)) ?? ticks[0];
  if (move !== undefined) store.seek({ move });
}

/** All remarks lie on one another, so that the box is as tall as the longest and nothing jumps. */
function remarkBox(store: AwakeStore): Markup {
  const all = remarks(store);
  const present = remarkOf(store);
  if (all.length === 0) return nothing;
  const ticks = notedTicks(store);
  const canStep = store.mode.isSteppable && store.view.panels.includes("controls") && ticks.length > 0;
  const kind = !present ? "none" : ticks.includes(store.mode.clock.tick) ? "own" : "";
  return html`<div class="remarks ${kind}" part="note">
    <p role="note">${present}</p>${all.map((text) => html`<span aria-hidden="true" data-text=${text}></span>`)}
    ${canStep ? button(store.words.notes.next, () => goToNextNote(store), "small quiet") : nothing}
  </div>`;
}

function graphKey(store: AwakeStore, { viewport, smallBoard }: Stage): Markup {
  const { words, editor, view } = store;
  const { layout } = viewport;
  if (!wantsGraph(store) || !layout || !view.panels.includes("caption")) return nothing;
  const { editing } = editor;
  const shrink = (): boolean => editor.replace(() => editing?.smallProblem);
  const smaller = editing ? button(words.graph.smaller, shrink, "small") : nothing;
  if (!(layout instanceof GraphLayout)) {
    return html`<div class="graph-key" part="graph-key"><p>${words.graph.tooLarge(MOST_NODES)} ${smaller}</p></div>`;
  }
  const zoom = (): void => {
    viewport.follow(READABLE);
    store.changed();
  };
  const { longestRow, rows } = layout.graph;
  const crowded = html`<p class="muted">${words.graph.crowded(longestRow, rows.length)}</p>
    <div class="row">${button(words.graph.zoom, zoom, "small")}${smaller}</div>`;
  return html`<div class="graph-key" part="graph-key"><span aria-hidden="true">${smallBoard.canvas}</span>
    <div><p>${rich(words.graph.key)}</p>${layout.nameSize ? nothing : crowded}</div></div>`;
}

/** The slot is for the page's tools that write notes. */
export function aids(store: AwakeStore, stage: Stage): Markup {
  const parts = [
    remarkBox(store),
    store.standalone ? html`<slot name="note-tools"></slot>` : nothing,
    graphKey(store, stage),
  ];
  return parts.every((part) => part === nothing) ? nothing : html`${parts}`;
}
