// Which views show, and in what order.
import { html, nothing } from "lit/html.js";
import type { Panel } from "../engine/wasm";
import type { AwakeStore } from "../model/store";
import type { Stage } from "../stage/stage";
import type { Markup } from "../widgets";
import { aids } from "./aids";
import { board } from "./board";
import { drawer } from "./drawer";
import { toolbar } from "./toolbar";
import { transport } from "./transport";

/** The classes that say how the board and its panels are arranged. */
export function arrangement(store: AwakeStore, { isSqueezed }: Stage): string {
  const { view, mode } = store;
  const split = mode.hasLongPanel ? "split long" : isSqueezed && view.panels.includes("caption") ? "split" : "";
  // A frame's height may follow its content, so it says nothing about the screen.
  const unframed = window.top === window && view.panels.includes("controls") ? "unframed" : "";
  const comparing = (mode.titles?.().length ?? 0) > 1 ? "comparing" : "";
  const steady = !store.standalone && mode.isSteppable ? "steady" : "";
  return `${split} ${unframed} ${comparing} ${steady}`;
}

export function root(store: AwakeStore, stage: Stage): Markup {
  const shows = (panel: Panel): boolean => store.view.panels.includes(panel);
  const { session, mode } = store;
  const { editing } = store.editor;
  const hasControls = shows("controls") && !mode.hidesControls;
  return html`${hasControls && editing ? toolbar(store, editing) : nothing}
    ${drawer(store, session.problem)}
    <div class="player">${board(store, stage)}
    ${(shows("timeline") && mode.timeline?.()) || nothing}
    ${hasControls && mode.isSteppable ? transport(store, mode.clock) : nothing}</div>
    ${mode.panel(stage.panelWidth, aids(store, stage))}`;
}
