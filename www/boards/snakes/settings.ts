// Text goes to the engine as it is typed, and the engine says what is wrong with it.
import { html } from "lit/html.js";
import type { SnakesSetup } from "../../engine/wasm";
import type { Geometry } from "../../scene/geometry";
import { button, field, type Markup, submitting } from "../../widgets";
import { newSeed, type Workbench } from "../editing";
import { markerFields } from "../markers";
import { resizeSnakes, withRandomJumps } from "./edits";

export function snakesSettings(bench: Workbench, problem: SnakesSetup, geometry: Geometry): Markup {
  const words = bench.words.settings;
  const set = (key: string) => (value: unknown) => bench.change(() => ({ ...problem, [key]: value }));
  const jumps = problem.jumps.map((jump) => jump.join("-")).join(", ");
  const setJumps = (text: string): boolean =>
    set("jumps")(
      text
        .replace(/\s*-\s*/g, "-")
        .split(/[\s,]+/)
        .filter(Boolean)
        .join(),
    );
  const randomise = (seed: string): boolean => {
    bench.seed = seed;
    return bench.replace(() => withRandomJumps(problem, seed));
  };
  return html`<div class="row fields">
      ${field(words.squares, problem.size, (size) => bench.change(() => resizeSnakes(problem, size)))}
      ${field(words.columns, problem.columns, set("columns"))}
      ${field(words.die, problem.die, set("die"))}
    </div>
    ${markerFields(bench, geometry)}
    <label class="field"><span class="muted">${words.jumps}</span>
      <textarea rows="3" spellcheck="false" .value=${jumps} .defaultValue=${jumps}
        @change=${submitting(setJumps)}></textarea></label>
    <div class="row fields">
      ${field(words.seed, bench.seed, randomise)}
      ${button(words.random, () => randomise(`${newSeed()}`))}
      ${button(words.clear, () => bench.replace(() => ({ ...problem, jumps: [] })))}
    </div>`;
}
