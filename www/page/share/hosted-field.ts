import { html } from "lit/html.js";
import { type Markup, typed } from "../../widgets";
import type { Page } from "../common/feature";
import { hostedCopy, setHostedCopy } from "../common/hosted";

/** A refused address stays in the field for correcting, and the last good one stays in the links. */
export function hostedField(page: Page): Markup {
  const words = page.words.share.hosted;
  const set = (event: Event): void => {
    const field = event.target as HTMLInputElement;
    const isTaken = setHostedCopy(typed(event));
    field.setAttribute("aria-invalid", `${!isTaken}`);
    field
      .closest(".hosted")
      ?.querySelector("[role=alert]")
      ?.replaceChildren(isTaken ? "" : words.refused);
    page.changed();
  };
  return html`<div class="hosted"><label class="field title"><span class="muted">${words.label}</span>
    <input type="url" autocapitalize="off" spellcheck="false" placeholder="https://example.org/bfs-board/"
      .value=${hostedCopy() ?? ""} @change=${set} /></label><p role="alert"></p></div>`;
}
