import { html, nothing } from "lit/html.js";
import { kindOf } from "../../../boards";
import type { Session } from "../../../model/session";
import type { Store } from "../../../model/store";
import { detail } from "../../../modes/explore/detail";
import { extras } from "../../../modes/explore/panel";
import { layerTimeline } from "../../../views/timeline";
import { button, iconButton, type Markup, rich } from "../../../widgets";
import { icon } from "../../../widgets/icons";
import type { Page } from "../../common/feature";
import type { QuestionState } from "./mode";
import { QUESTION_WORDS } from "./words";

/** Its bars would count the moves, so the styles hide them. */
export function blankTimeline(store: Store, session: Session): Markup {
  return html`<div class="blank">${layerTimeline(store, session)}</div>`;
}

/** The question, the two ways to its answer, and what a newcomer must be told. */
export function invitation(page: Page, state: QuestionState, session: Session, aids: Markup): Markup {
  const { store, language } = page;
  const { words, editor, history } = store;
  const { problem } = session;
  const text = QUESTION_WORDS[language];
  const tool = editor.tool?.name ?? "";
  const help = editor.tool?.help ? detail(store, session) : html`<p class="muted">${rich(text.clicks[tool] ?? "")}</p>`;
  const showTools = (): void => {
    state.showsTools = true;
    store.changed();
  };
  const undo = history.peek(-1) ? iconButton("undo", words.undo, () => store.travel(-1), { style: "quiet" }) : nothing;
  const toTools = html`<div class="row">${button([icon("edit"), text.edit], showTools)}${undo}</div>`;
  const { moves } = kindOf(problem);
  const dots = state.showsTools ? "" : text.dots(moves);
  // Whoever clicked a square that no move reaches has moved the start, and is about to move the flag.
  const caption = tool === "target" ? text.editing : `${text.rule(moves)} ${dots}`;
  return html`<div class="side stack opening">
    <h2 class="question">${rich(words.walk.question)}</h2>
    <p class="caption" part="caption">${rich(caption)}</p>
    <div class="row actions">
      ${button(words.walk.open, () => store.configure({ quiz: "walk" }), "primary")}
      ${button([icon("play"), words.walk.watch], () => store.playback.play())}
    </div>
    ${state.showsTools ? nothing : html`<p class="about">${rich(text.about)}</p>`}
    <div class="clicks">${help}${state.showsTools ? nothing : toTools}</div>
    ${aids}${state.showsTools ? extras(store, session, false) : nothing}
  </div>`;
}
