// The start and the target, which every kind of board edits alike.
import { html } from "lit/html.js";
import type { Setup } from "../engine/wasm";
import { check, field, type Markup } from "../views/widgets";
import type { Marker, Tool, Workbench } from "./editing";
import type { Geometry } from "./geometry";

/** A start that is set takes the place of all the starts. */
export function withMarker(problem: Setup, marker: Marker, square: unknown): unknown {
  return { ...problem, ...(marker === "start" && { starts: undefined }), [marker]: square };
}

/** Setting one marker chooses the tool of the other, so that two clicks state a problem. */
export function markerTools(problem: Setup): Tool[] {
  const tool = (marker: Marker, next: Marker): Tool => ({
    name: marker,
    label: ({ tools }) => tools[marker],
    click(bench, square) {
      if (bench.change(() => withMarker(problem, marker, square))) bench.choose(next);
    },
  });
  return [tool("start", "target"), tool("target", "start")];
}

export function markerFields(bench: Workbench, geometry: Geometry): Markup {
  const { problem, spell, fewStarts, startCount } = geometry;
  const { words } = bench;
  const set = (marker: Marker) => (text: string) => bench.change(() => withMarker(problem, marker, spell(text)));
  const setStarts = (text: string): boolean => {
    const names = text.split(";").map((name) => spell(name.trim()));
    return names.length === 1
      ? set("start")(text)
      : bench.change(() => ({ ...problem, start: undefined, starts: names.join(";") }));
  };
  const { target } = problem;
  return html`<div class="row fields">
    ${field(words.tools.start, fewStarts.map(words.name).join("; ") || words.squares(startCount), setStarts)}
    ${field(words.tools.target, target === null ? "" : words.name(target), (text) => set("target")(text || "none"))}
    ${check(words.settings.noTarget, target === null, (none) => bench.change(() => ({ ...problem, target: none ? null : undefined })))}
  </div>`;
}
