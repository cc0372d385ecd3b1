// The form in which the user says what the symbols of a grid mean.
import { html, nothing } from "lit/html.js";
import type { GridLegend } from "../../../engine/wasm";
import { button, check, type Markup, toggled, typed } from "../../../widgets";
import type { Page } from "../../common/feature";
import type { Paste } from "./paste";
import type { Pastes } from "./pastes";

const MEANINGS = ["walls", "starts", "targets"] as const;

function symbolsOf({ cases, refusal }: Paste): string[] {
  if (refusal?.code === "other-grid") return refusal.symbols;
  if (refusal?.code === "ambiguous-format" && refusal.formats.includes("leetcode-1091")) return ["0", "1"];
  return cases?.gridSymbols() ?? [];
}

/** What the symbols usually mean. The first is that of the top left square, where most searches start. */
function guess(symbols: string[]): GridLegend {
  const among = (usual: string): string[] => symbols.filter((symbol) => usual.split(" ").includes(symbol));
  const walls = among("# -1 + - | * X x W");
  const starts = among("S s A").slice(0, 1);
  return {
    walls: walls.length === 0 && symbols.length === 2 ? symbols.slice(1) : walls,
    starts,
    targets: starts.length > 0 ? among("E e G g T B D").slice(0, 1) : [],
    cornerTarget: starts.length === 0,
    eightWays: false,
  };
}

export function legendForm(page: Page, pastes: Pastes): Markup {
  const words = page.words.input.legend;
  const { source, refusal } = pastes.draft;
  const symbols = symbolsOf(pastes.draft);
  if (symbols.length === 0) return nothing;
  if (!source.legend && !pastes.isLegendOpen && refusal?.code !== "other-grid") {
    return html`<div class="row">${button(words.open, () => pastes.update({ isLegendOpen: true }), "small")}</div>`;
  }
  const legend = source.legend ?? guess(symbols);
  const set = (changes: Partial<GridLegend>): void => pastes.edit({ legend: { ...legend, ...changes } });
  const chooser = (symbol: string): Markup => {
    const present = MEANINGS.find((meaning) => legend[meaning].includes(symbol)) ?? "open";
    const choose = (event: Event): void =>
      set(Object.fromEntries(MEANINGS.map((key) => [key, toggled(legend[key], symbol, key === typed(event))])));
    return html`<label class="row"><code>${symbol === " " ? words.space : symbol}</code><select @change=${choose}>
      ${(["open", ...MEANINGS] as const).map(
        (meaning) =>
          html`<option value=${meaning} .selected=${meaning === present}>${words.meanings[meaning]}</option>`,
      )}</select></label>`;
  };
  return html`<fieldset class="symbols stack"><legend>${words.title}</legend>
    <div class="row">${symbols.map(chooser)}</div>
    ${legend.starts.length === 0 ? html`<p class="muted">${words.cornerStart}</p>` : nothing}
    <div class="row">
      ${legend.targets.length === 0 ? check(words.cornerTarget, legend.cornerTarget, (cornerTarget) => set({ cornerTarget })) : nothing}
      ${check(words.eightWays, legend.eightWays, (eightWays) => set({ eightWays }))}
      ${source.legend ? nothing : button(words.read, () => set({}), "primary push")}
    </div>
  </fieldset>`;
}
