// The parts of the panel for a search other than the plain one. Each keeps its height from step to step.
import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import { kindOf } from "../boards";
import type { Excerpt } from "../listings";
import { EXPLORING } from "../model/document";
import type { Store } from "../model/store";
import type { Trace } from "../trace";
import { languages, source } from "../views/code";
import { iconButton, type Markup, rich } from "../widgets";

export function searchPanel(store: Store, name: string, sentence: string, parts: Markup[]): Markup {
  const { words, view } = store;
  const close = iconButton("close", words.close, () => store.configure(EXPLORING), { style: "quiet" });
  return html`<div class="side"><div class="mode versus stack" part="versus" role="group" aria-label=${name}>
    <div class="asking"><p class="caption" part="caption">${rich(sentence)}</p>${view.readonly ? nothing : close}</div>
    ${parts}
  </div></div>`;
}

/** A heading over a box that is two rows high. */
export function shortBox(part: string, heading: string, content: Markup): Markup {
  return html`<details class="queue" part=${part} open><summary class="heading">${rich(heading)}</summary>
    <div class="short-box" role="group" tabindex="0" aria-label=${heading}>${content}</div></details>`;
}

/** The entries of a trace's queue between two places, as far as two rows of a panel `width` wide hold them. */
export function chips({ words }: Store, trace: Trace, [from, to]: [number, number], width: number): Markup {
  const chip = 20 + 8 * words.name(kindOf(trace.problem).geometry.widestSquare).length;
  const entries = trace.queue(from, Math.min(to, from + Math.max(4, 2 * Math.floor(width / chip) - 3)));
  const hidden = to - from - entries.length;
  return html`<ol class="chips" translate="no">
    ${entries.map(({ square }) => html`<li class="chip frontier">${words.name(square)}</li>`)}
    ${hidden > 0 ? html`<li class="muted">… ${words.queue.more(hidden)}</li>` : nothing}
  </ol>`;
}

export function codeBox(store: Store, { lines }: Excerpt): Markup {
  const { words, view } = store;
  if (!view.panels.includes("code")) return nothing;
  const shown = guard([view.code, JSON.stringify(lines)], () =>
    lines.map(
      ({ text, isLit }) =>
        html`<span class="line ${isLit ? "lit" : ""}" aria-current=${isLit ? "step" : nothing}>${source(view.code, text)}</span>`,
    ),
  );
  return html`<details class="code" part="code" open><summary class="heading">${words.code.title}</summary>
    <div class="code-tools row">${languages(store)}</div>
    <div class="listing" translate="no"><code>${shown}</code></div></details>`;
}
