import { html, nothing } from "lit/html.js";
import type { Session } from "../../model/session";
import type { Store } from "../../model/store";
import type { Trace } from "../../trace";
import { queue } from "../../views/queue";
import { type Markup, rich } from "../../widgets";
import { way } from "../explore/detail";
import { chips, codeBox, shortBox } from "../search-panel";
import { depthFirstExcerpt } from "./listing";

/** The queue, the stack and the code. Once both searches have found the target, their paths take the stack's place. */
export function workings(store: Store, session: Session, trace: Trace, width: number): Markup[] {
  const { words, view } = store;
  const { versus } = words;
  const { waiting } = trace.moment;
  const path = (name: string, { path }: Trace): Markup =>
    html`<p class="muted"><b>${name}</b> · ${rich(way(path, words))}</p>`;
  const areFound = session.path.length > 0 && trace.path.length > 0;
  return [
    view.panels.includes("queue") ? queue(store, session, width) : nothing,
    areFound
      ? shortBox("stack", versus.paths, html`${path(versus.bfs, session)}${path(versus.dfs, trace)}`)
      : shortBox("stack", versus.stack(waiting), chips(store, trace, [0, waiting], width)),
    codeBox(store, depthFirstExcerpt(view, trace)),
  ];
}
