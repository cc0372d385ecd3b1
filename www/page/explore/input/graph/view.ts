// The part of the input dialog for a text that is, or could be, a graph.
import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import { button, check, type Markup, rich } from "../../../../widgets";
import type { Page } from "../../../common/feature";
import type { Pastes } from "../pastes";
import { directionOf, keysOf } from "./problem";
import type { GraphReading } from "./reading";
import { type GraphText, NotAGraph } from "./text";
import { GRAPH_WORDS } from "./words";

function understood(page: Page, pastes: Pastes, graph: GraphText): Markup {
  const words = GRAPH_WORDS[page.language];
  const directed = directionOf(graph);
  const { size, edges } = keysOf(graph, directed ?? false);
  // How many edges a list or a matrix has depends on their direction.
  const isCounted = directed !== undefined || graph.form === "edges";
  const open = (label: string, isDirected: boolean, style = ""): Markup =>
    button(label, () => pastes.openGraph(graph, isDirected), style);
  const setCounts = (hasCounts: boolean): void => pastes.edit({ graph: { hasCounts } });
  return html`<div class="stack graph-reading">
    <p role="status">${rich(words.understood(graph.form, size, isCounted ? edges.length : null))}</p>
    ${graph.notes.length > 0 ? html`<ul class="notes muted">${graph.notes.map((note) => html`<li>${words.note(note)}</li>`)}</ul>` : nothing}
    ${graph.hasCounts === undefined ? nothing : check(words.hasCounts, graph.hasCounts, setCounts)}
    <div class="row">${
      directed === undefined
        ? html`<span>${words.whichWay}</span>${open(words.bothWays, false, "primary")}${open(words.oneWay, true)}`
        : open(words.show, directed, "primary")
    }</div>
  </div>`;
}

export function graphView(page: Page, pastes: Pastes, { graph, standing }: GraphReading): Markup {
  const words = GRAPH_WORDS[page.language];
  if (graph instanceof NotAGraph)
    return html`<div class="notice"><p role="alert">${words.fault(graph.fault)}</p></div>`;
  if (standing === "possible")
    return html`<div>${button(words.offer, () => pastes.edit({ graph: {} }), "small")}</div>`;
  return html`${standing === "rival" ? html`<p><b>${words.rival}</b></p>` : nothing}
    ${guard([graph, page.language], () => understood(page, pastes, graph))}`;
}
