// The board, written as a judge would give it to a program.
import { guard } from "lit/directives/guard.js";
import { html } from "lit/html.js";
import { writeProblem } from "../../engine/wasm";
import { choice, type Markup } from "../../widgets";
import { copyable } from "../common/copy";
import type { Page } from "../common/feature";
import { originOf } from "../common/origins";
import type { Sharing } from "./sharing";

export function judgeInput(page: Page, sharing: Sharing): Markup {
  const { input } = page.words;
  const { problem } = sharing.document;
  const content = (): Markup => {
    const texts = writeProblem(problem);
    const wanted = sharing.format ?? originOf(page.store.problem)?.readAs;
    const chosen = texts.find(({ format }) => format === wanted) ?? texts[0];
    if (!chosen) return html`<p class="local">${input.noFormat}</p>`;
    const formats = texts.map(({ format }) => [format, input.formats[format]] as const);
    return html`${choice(input.format, formats, chosen.format, (format) => sharing.update({ format }))}
      ${copyable(page, input.copyOut, chosen.text)}`;
  };
  // Writing a large grid takes a while.
  return html`${guard([problem, sharing.format, page.language], content)}`;
}
