// The start and the target, which every kind of board edits alike.
import { html } from "lit/html.js";
import type { Setup } from "../engine/wasm";
import { check, field, type Markup } from "../views/widgets";
import type { Marker, Tool, Workbench } from "./editing";
import type { Geometry } from "./geometry";

/** Setting one marker chooses the tool of the other, so that two clicks state a problem. */
export function markerTools(problem: Setup): Tool[] {
  const tool = (marker: Marker, next: Marker): Tool => ({
    name: marker,
    label: ({ tools }) => tools[marker],
    click(bench, square) {
      if (bench.change(() => ({ ...problem, [marker]: square }))) bench.choose(next);
    },
  });
  return [tool("start", "target"), tool("target", "start")];
}

export function markerFields(bench: Workbench, { problem, spell }: Geometry): Markup {
  const { words } = bench;
  const set = (marker: Marker) => (text: string) => bench.change(() => ({ ...problem, [marker]: spell(text) }));
  const { target } = problem;
  return html`<div class="row fields">
    ${field(words.tools.start, words.name(problem.start), set("start"))}
    ${field(words.tools.target, target === null ? "" : words.name(target), (text) => set("target")(text || "none"))}
    ${check(words.settings.noTarget, target === null, (none) => bench.change(() => ({ ...problem, target: none ? null : undefined })))}
  </div>`;
}
