// The explanations beside the board, and the ways into the other modes.
import { html, nothing } from "lit/html.js";
import { kindOf } from "../../boards";
import type { Overlay, Panel } from "../../engine/wasm";
import type { Session } from "../../model/session";
import type { Store } from "../../model/store";
import { adjacency, work } from "../../views/adjacency";
import { layoutSwitch } from "../../views/aids";
import { code } from "../../views/code";
import { queue } from "../../views/queue";
import { button, check, iconButton, type Markup, rich, toggled } from "../../widgets";
import { openComparison } from "../compare/open";
import { openQuiz } from "../quiz/open";
import { variantChoice } from "../variants/open";
import { detail } from "./detail";

function isGraph({ problem }: Session): boolean {
  return kindOf(problem).geometry.figure !== undefined;
}

function overlays(store: Store, session: Session): Markup {
  const { words, view } = store;
  const overlay = (name: Overlay): Markup =>
    check(words.overlays[name], view.show.includes(name), (on) =>
      store.configure({ show: toggled(view.show, name, on) }),
    );
  const hasStarts = "starts" in session.problem;
  const keepsRoom = !store.standalone && session.problem.target !== null;
  const early = !keepsRoom ? nothing : html`<span class="unneeded">${overlay("shortest")}</span>`;
  const shortest = session.path.length > 1 ? overlay("shortest") : early;
  return html`<div class="overlays row ${hasStarts ? "long" : ""}">${hasStarts ? overlay("starts") : nothing}${shortest}${overlay("tree")}${isGraph(session) ? nothing : overlay("edges")}${layoutSwitch(store)}</div>`;
}

export function extras(store: Store, session: Session, offersWalk = session.problem.target !== null): Markup {
  const { words, view } = store;
  const modes = [
    offersWalk ? button(words.walk.open, () => store.configure({ quiz: "walk" })) : nothing,
    button(words.quiz.open, () => openQuiz(store, session, "layer")),
    button(words.compare.open, () => openComparison(store)),
    button(words.versus.open, () => store.configure({ versus: "dfs" })),
    variantChoice(store, session.problem),
  ];
  return html`<div class="extras row">
    ${view.readonly ? nothing : modes}
    ${iconButton("keys", words.keys.title, () => store.update({ drawer: "keys" }), { style: "quiet push wide-only" })}
  </div>`;
}

export function explorePanel(store: Store, session: Session, sentence: string, width: number, aids: Markup): Markup {
  const shows = (panel: Panel): boolean => store.view.panels.includes(panel);
  const isFull = shows("controls") && (store.standalone || shows("queue") || shows("code"));
  const hasTables = shows("queue") && isGraph(session);
  const parts = [
    shows("caption") && html`<p class="caption" part="caption">${rich(sentence)}</p>`,
    (shows("caption") || store.editor.tool?.help) && detail(store, session),
    aids !== nothing && aids,
    shows("queue") && queue(store, session, width),
    isFull && overlays(store, session),
    hasTables && work(store, session),
    hasTables
      ? html`<div class="tables">${adjacency(store, session)}${shows("code") ? code(store, session) : nothing}</div>`
      : shows("code") && code(store, session),
    isFull && extras(store, session),
  ];
  return parts.some(Boolean) ? html`<div class="side stack">${parts.map((part) => part || nothing)}</div>` : nothing;
}
