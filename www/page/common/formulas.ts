// Formulas between dollar signs, set as MathML. All else in the text stays text.
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";

/** As in Pandoc: no space just inside either sign, and no digit after the second. So "$5 or $10" is no formula. */
const FORMULA = /\$([^\s$](?:[^$\n]*[^\s$\\])?)\$(?!\d)/;
/** In em. A formula cannot cover the page. */
const LARGEST_SIZE = 10;

/** What is no valid TeX is shown as it was written. */
async function typeset(tex: string): Promise<Node | string> {
  const { default: temml } = await import("temml");
  const holder = document.createElement("span");
  try {
    temml.render(tex, holder, { throwOnError: true, maxSize: [LARGEST_SIZE, LARGEST_SIZE * 10] });
    return holder;
  } catch {
    return `$${tex}$`;
  }
}

/** The parts of a text, for a template, or nothing if it has no formula. */
export function withFormulas(text: string): unknown[] | null {
  if (!FORMULA.test(text)) return null;
  return text
    .split(FORMULA)
    .map((part, index) => (index % 2 === 0 ? part : guard([part], () => until(typeset(part), `$${part}$`))));
}
