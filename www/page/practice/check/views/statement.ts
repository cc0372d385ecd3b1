import { guard } from "lit/directives/guard.js";
import { html } from "lit/html.js";
import type { Markup } from "../../../../widgets";
import type { Page } from "../../../common/feature";
import { withFormulas } from "../../../common/formulas";
import { infoOf, inLanguage } from "../../../common/programs/tasks";
import { practiceWords } from "../../words";

/** Text between backticks is code, in which a dollar sign is only that. */
function paragraph(text: string): Markup {
  const parts = text
    .split(/`([^`\n]+)`/)
    .map((part, index) => (index % 2 ? html`<code>${part}</code>` : (withFormulas(part) ?? part)));
  return html`<p>${parts}</p>`;
}

/** It can take the focus, so that the keys scroll it. */
export function statement({ language }: Page, task: string): Markup {
  const text = inLanguage(infoOf(task).statement, language);
  return html`<section class="statement stack" tabindex="0" aria-label=${practiceWords(language).statement}>
    ${guard([text], () =>
      text
        .trim()
        .split(/\n\s*\n/)
        .map(paragraph),
    )}
  </section>`;
}
