import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import { kindOf } from "../../boards";
import { EXPLORING } from "../../model/document";
import type { Session } from "../../model/session";
import type { Store } from "../../model/store";
import type { Trace } from "../../trace";
import { languages, source } from "../../views/code";
import { queue } from "../../views/queue";
import { iconButton, type Markup, rich } from "../../widgets";
import { way } from "../explore/detail";
import { depthFirstExcerpt } from "./listing";

/** The top of the stack, in two rows of a panel `width` wide. */
function stack({ words }: Store, trace: Trace, width: number): Markup {
  const { waiting } = trace.moment;
  const chip = 20 + 8 * words.name(kindOf(trace.problem).geometry.widestSquare).length;
  const entries = trace.queue(0, Math.max(4, 2 * Math.floor(width / chip) - 3));
  const hidden = waiting - entries.length;
  return html`<details class="queue" part="stack" open>
    <summary class="heading">${words.versus.stack(waiting)}</summary>
    <div class="queue-groups"><ol>
      ${entries.map(({ square }) => html`<li class="chip frontier">${words.name(square)}</li>`)}
      ${hidden > 0 ? html`<li class="muted">… ${words.queue.more(hidden)}</li>` : nothing}
    </ol></div>
  </details>`;
}

function code(store: Store, trace: Trace): unknown {
  const { words, view } = store;
  const { problem, moment } = trace;
  return guard([problem, view, words, moment.event.kind, moment.done], () => {
    const lines = depthFirstExcerpt(view, trace).lines.map(({ text, isLit }) => {
      return html`<span class="line ${isLit ? "lit" : ""}" aria-current=${isLit ? "step" : nothing}>${source(view.code, text)}</span>`;
    });
    return html`<details class="code" part="code" open><summary class="heading">${words.code.title}</summary>
      <div class="code-tools row">${languages(store)}</div>
      <div class="listing" translate="no"><code>${lines}</code></div></details>`;
  });
}

/** While they run, the queue and the stack. Once both have found the target, their paths. */
function workings(store: Store, session: Session, trace: Trace, width: number): Markup {
  const { words, view } = store;
  const path = (name: string, { path }: Trace): Markup =>
    html`<p class="muted"><b>${name}</b> · ${rich(way(path, words))}</p>`;
  const areFound = session.path.length > 0 && trace.path.length > 0;
  return html`${areFound ? [path(words.versus.bfs, session), path(words.versus.dfs, trace)] : nothing}
    ${!areFound && view.panels.includes("queue") ? queue(store, session, width) : nothing}
    ${stack(store, trace, width)}
    ${view.panels.includes("code") ? code(store, trace) : nothing}`;
}

export interface VersusPanel {
  session: Session;
  trace: Trace | undefined;
  sentence: string;
  width: number;
  aids: Markup;
}

export function versusPanel(store: Store, { session, trace, sentence, width, aids }: VersusPanel): Markup {
  const { words, view } = store;
  const close = iconButton("close", words.close, () => store.configure(EXPLORING), { style: "quiet" });
  return html`<div class="side"><div class="mode versus stack" part="versus" role="group" aria-label=${words.versus.open}>
    <div class="asking"><p class="caption" part="caption">${rich(sentence)}</p>${view.readonly ? nothing : close}</div>
    ${aids}
    ${trace ? workings(store, session, trace, width) : nothing}
  </div></div>`;
}
