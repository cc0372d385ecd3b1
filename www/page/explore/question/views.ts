import { html, nothing } from "lit/html.js";
import { kindOf } from "../../../boards";
import { same } from "../../../engine/squares";
import type { Session } from "../../../model/session";
import type { Store } from "../../../model/store";
import { detail } from "../../../modes/explore/detail";
import { extras } from "../../../modes/explore/panel";
import { layerTimeline } from "../../../views/timeline";
import { button, type Markup, rich } from "../../../widgets";
import { icon } from "../../../widgets/icons";
import type { Page } from "../../common/feature";
import { QUESTION_WORDS } from "./words";

/** Its bars would count the moves, so the styles hide them. */
export function blankTimeline(store: Store, session: Session): Markup {
  return html`<div class="blank">${layerTimeline(store, session)}</div>`;
}

/** The question, the two ways to its answer, and what a newcomer must be told. */
export function invitation(page: Page, session: Session, aids: Markup): Markup {
  const { store, language } = page;
  const { words, editor, attention } = store;
  const { problem } = session;
  const text = QUESTION_WORDS[language];
  const tool = editor.tool?.name ?? "";
  const hasHelp = editor.tool?.help !== undefined;
  // What is told of the flag's square is the answer.
  const isInspecting = attention.square !== null && !same(attention.square, problem.target);
  // Whoever clicked a square to jump there has moved the start, and is about to move the flag.
  const caption = tool === "target" ? text.editing : text.rule(kindOf(problem).moves);
  return html`<div class="side stack opening">
    <h2 class="question">${rich(words.walk.question)}</h2>
    <p class="caption" part="caption">${rich(caption)}</p>
    <div class="row actions">
      ${button(words.walk.open, () => store.configure({ quiz: "walk" }), "primary")}
      ${button([icon("play"), words.walk.watch], () => store.playback.play())}
    </div>
    <p class="about">${rich(text.about)} ${button(text.learn, () => page.open("learn"), "link")}</p>
    <div class="clicks">${hasHelp ? detail(store, session) : html`<p class="muted">${rich(text.clicks[tool] ?? "")}</p>`}</div>
    ${isInspecting && !hasHelp ? detail(store, session) : nothing}
    ${aids}${extras(store, session, false)}
  </div>`;
}
