// The fields and buttons of a graph: those for the chosen node or edge, and its settings.
import { keyed } from "lit/directives/keyed.js";
import { html, nothing } from "lit/html.js";
import type { GraphSetup } from "../../engine/wasm";
import type { Geometry } from "../../scene/geometry";
import { button, check, type Markup, rich, typed } from "../../widgets";
import type { Selection, Workbench } from "../editing";
import { markerFields } from "../markers";
import { emptied, namesOf, notesWithoutNode, withDirection, withEdges, withFree, withName, withoutNode } from "./edits";
import { edgesOf } from "./geometry";

/** The renaming of each chosen node, which is one step of undo however many keys it takes. */
const renamings = new WeakMap<Selection, (name: string) => void>();

export function erase(bench: Workbench, graph: GraphSetup, chosen: Selection): void {
  if ("edge" in chosen) {
    bench.change(() =>
      withEdges(
        graph,
        edgesOf(graph).filter((_, nth) => nth !== chosen.edge),
      ),
    );
  } else if (graph.size > 1 && bench.change(() => withoutNode(graph, chosen.node))) {
    bench.configure({ notes: notesWithoutNode(bench.view.notes, chosen.node) });
  }
}

/** The node follows each key. A name that is taken leaves the old one, and is refused aloud when the typing ends. */
function nameField(bench: Workbench, graph: GraphSetup, chosen: { node: number }): unknown {
  const names = namesOf(graph);
  const name = names[chosen.node - 1] ?? "";
  const follow = (event: Event): void => {
    const rename =
      renamings.get(chosen) ??
      bench.stroke((text: string) => (text && !names.includes(text) ? withName(graph, chosen.node, text) : graph));
    renamings.set(chosen, rename);
    rename(typed(event));
    bench.select(chosen);
  };
  const finish = (event: Event): void => {
    const text = typed(event);
    if (text && text !== name && bench.selection === chosen) bench.change(() => withName(graph, chosen.node, text));
    (event.target as HTMLInputElement).value = name;
  };
  return keyed(
    chosen,
    html`<input class="rename" aria-label=${bench.words.graph.name} autocomplete="off" autocapitalize="off" spellcheck="false"
      .defaultValue=${name} @input=${follow} @change=${finish} @focus=${(event: Event) => (event.target as HTMLInputElement).select()} />`,
  );
}

function directedBox(bench: Workbench, graph: GraphSetup): Markup {
  return check(bench.words.graph.directed, graph.directed, (on) => bench.change(() => withDirection(graph, on)));
}

function emptyButton(bench: Workbench, graph: GraphSetup, style?: string): Markup {
  const empty = (): void => {
    if (!bench.replace(() => emptied(graph))) return;
    bench.configure({ notes: "" });
    bench.choose("draw");
  };
  return button(bench.words.graph.empty, empty, style);
}

function controlsAndHint(bench: Workbench, graph: GraphSetup): [controls: unknown, hint: string] {
  const { anchor, selection: chosen } = bench;
  const words = bench.words.graph;
  if (anchor !== null) return [nothing, words.joining(anchor)];
  if (!chosen) return [html`${directedBox(bench, graph)}${emptyButton(bench, graph, "small")}`, words.howToDraw];
  const remove = button(words.delete, () => erase(bench, graph, chosen), "small");
  if ("node" in chosen) {
    const join = (): void => {
      bench.anchor = chosen.node;
    };
    const controls = html`${nameField(bench, graph, chosen)}${button(words.join, join, "small")}${graph.size > 1 ? remove : nothing}`;
    return [controls, words.nodeChosen(chosen.node)];
  }
  const edges = edgesOf(graph);
  const edge = edges[chosen.edge];
  if (!edge) return [nothing, ""];
  const change = (changed: GraphSetup): void => {
    if (bench.change(() => changed)) bench.select(chosen);
  };
  const reverse = (): void =>
    change(
      withEdges(
        graph,
        edges.map((old) => (old === edge ? { ...old, from: old.to, to: old.from } : old)),
      ),
    );
  const controls = html`${check(words.free, edge.isFree, (isFree) => change(withFree(graph, edge, isFree)))}
    ${graph.directed ? button(words.reverse, reverse, "small") : nothing}${remove}`;
  return [controls, words.edgeChosen(edge.from, edge.to)];
}

export function drawingControls(bench: Workbench, graph: GraphSetup): Markup {
  const [controls, hint] = controlsAndHint(bench, graph);
  return html`<div class="drawing"><div class="row">${controls}</div><p class="muted" aria-live="polite">${rich(hint)}</p></div>`;
}

export function graphSettings(bench: Workbench, graph: GraphSetup, geometry: Geometry): Markup {
  const arrange = (): boolean => bench.change(() => ({ ...graph, places: undefined }));
  return html`${markerFields(bench, geometry)}
    <div class="row">${directedBox(bench, graph)}</div>
    <div class="row">${graph.places ? button(bench.words.graph.arrange, arrange) : nothing}${emptyButton(bench, graph)}</div>`;
}
