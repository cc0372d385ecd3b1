// Which views show, and in what order.
import { html, nothing } from "lit/html.js";
import type { Panel } from "../engine/wasm";
import { narrate } from "../model/narrate";
import type { Session } from "../model/session";
import type { Store } from "../model/store";
import type { Stage } from "../stage/stage";
import { board } from "./board";
import { code } from "./code";
import { comparePanel, tickSlider } from "./compare";
import { detail } from "./detail";
import { queue } from "./queue";
import { quizPanel } from "./quiz";
import { sheet } from "./sheet";
import { timeline } from "./timeline";
import { toolbar } from "./toolbar";
import { transport } from "./transport";
import { button, check, iconButton, type Markup, rich, toggled } from "./widgets";

/** The classes that choose a layout. */
export function layoutClasses({ view, quiz, comparison }: Store, { isSqueezed }: Stage): string {
  const explains = quiz || comparison || view.panels.includes("queue") || view.panels.includes("code");
  const split = explains ? "split long" : isSqueezed && view.panels.includes("caption") ? "split" : "";
  return `${split} ${comparison?.trial ? "comparing" : ""}`;
}

function overlays(store: Store, session: Session): Markup {
  const { words, view } = store;
  const overlay = (name: "tree" | "shortest"): Markup =>
    check(words.overlays[name], view.show.includes(name), (on) =>
      store.configure({ show: toggled(view.show, name, on) }),
    );
  return html`<div class="overlays row">${session.path.length > 1 ? overlay("shortest") : nothing}${overlay("tree")}</div>`;
}

function extras(store: Store, session: Session): Markup {
  const { words, view } = store;
  const predict = (): void => {
    if (session.atEnd) session.seek("layer:0");
    store.configure({ quiz: "layer" });
  };
  const modes = [button(words.quiz.open, predict), button(words.compare.open, () => store.compare("late-mark"))];
  return html`<div class="extras row">
    ${view.readonly ? nothing : modes}
    ${iconButton("keys", words.keys.title, () => store.update({ sheet: "keys" }), { style: "quiet push wide-only" })}
  </div>`;
}

function explanations(store: Store, session: Session, stage: Stage, shows: (panel: Panel) => boolean): Markup {
  const { view, words, editor } = store;
  const isFull = shows("controls") && (store.standalone || shows("queue") || shows("code"));
  const parts = [
    shows("caption") && html`<p class="caption" part="caption">${rich(narrate(session, view.grain, words))}</p>`,
    (shows("caption") || editor.tool === "jump") && detail(store, session),
    shows("queue") && queue(store, session, stage.panelWidth),
    isFull && overlays(store, session),
    shows("code") && code(store, session),
    isFull && extras(store, session),
  ];
  return parts.some(Boolean) ? html`<div class="side stack">${parts.map((part) => part || nothing)}</div>` : nothing;
}

export function root(store: Store, session: Session, stage: Stage): Markup {
  const { quiz, comparison, editor } = store;
  const shows = (panel: Panel): boolean => store.view.panels.includes(panel);
  const mode = quiz ? quizPanel(store, session, quiz) : comparison && comparePanel(store, session, comparison);
  // A quiz hides all that tells of the future, and all that would move the search.
  const scrubber = (): Markup => (comparison?.trial ? tickSlider(store, comparison) : timeline(store, session));
  return html`${shows("controls") && editor.enabled ? toolbar(store, session.problem) : nothing}
    ${sheet(store, session.problem)}
    ${board(store, session, stage)}
    ${shows("timeline") && !quiz ? scrubber() : nothing}
    ${shows("controls") && !quiz ? transport(store, comparison ?? session) : nothing}
    ${mode ? html`<div class="side">${mode}</div>` : explanations(store, session, stage, shows)}`;
}
