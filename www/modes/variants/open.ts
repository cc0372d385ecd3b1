// The way into these searches.
import { html, nothing } from "lit/html.js";
import type { Setup, VariantName, View } from "../../engine/wasm";
import { START } from "../../model/document";
import type { Store } from "../../model/store";
import { type Markup, typed } from "../../widgets";

/** Those that are offered. The engine declines the others. */
export function variantsFor(problem: Setup): VariantName[] {
  const names: VariantName[] = [];
  if (!("jumps" in problem)) names.push("regions");
  if (problem.target !== null && !("starts" in problem)) names.push("both-ends");
  if ("edges" in problem) names.push("zero-one");
  return names;
}

export function variantOf({ regions, versus }: View): VariantName | null {
  if (regions) return "regions";
  return versus === "dfs" ? null : versus;
}

export function variantChoice(store: Store, problem: Setup): Markup {
  const { more, moreInShort, names } = store.words.variants;
  const offered = variantsFor(problem);
  const open = (event: Event): void => {
    const name = offered.find((other) => other === typed(event));
    if (!name) return;
    // The rows of Layers are those of the plain search.
    store.configure({ layout: "board", ...(name === "regions" ? { regions: true } : { versus: name }) });
    store.seek(START);
  };
  if (offered.length === 0) return nothing;
  return html`<select aria-label=${more} @change=${open}><option selected hidden value="">${moreInShort}</option>
    ${offered.map((name) => html`<option value=${name}>${names[name]}</option>`)}</select>`;
}
