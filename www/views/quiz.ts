import { keyed } from "lit/directives/keyed.js";
import { html, nothing } from "lit/html.js";
import type { Words } from "../locales/types";
import { sentenceOf, wordMiss } from "../model/describe";
import type { Question } from "../model/questions";
import type { Quiz } from "../model/quiz";
import type { Session } from "../model/session";
import type { Store } from "../model/store";
import { button, choice, iconButton, type Markup, numberEntry, rich } from "./widgets";

const KINDS = ["layer", "square", "move", "distance"] as const;

function answers(quiz: Quiz, question: Question, words: Words): unknown {
  const text = words.quiz;
  switch (question.kind) {
    case "layer":
      return html`${button(text.check, () => quiz.answer({ squares: quiz.picks }), "primary")}
        <span class="muted">${text.picked(quiz.picks.length)}</span>`;
    case "square":
      return question.choices.map((square) => button(words.name(square), () => quiz.pick(square)));
    case "move":
      return [true, false].map((enqueued) => button(enqueued ? text.yes : text.no, () => quiz.answer({ enqueued })));
    case "distance":
      return html`${numberEntry(words.compare.answer, text.check, (guess) => quiz.answer({ distance: guess < 0 ? null : guess }))}
        ${button(text.noWay, () => quiz.answer({ distance: null }))}`;
  }
}

export function quizPanel(store: Store, session: Session, quiz: Quiz): Markup {
  const { words, view } = store;
  const text = words.quiz;
  const { question, reply, score } = quiz;
  let actions: unknown = quiz.finished ? button(text.again, () => quiz.restart(), "primary") : nothing;
  if (question) actions = reply ? button(text.next, () => quiz.ask(), "primary") : answers(quiz, question, words);
  const kinds = KINDS.map((kind) => [kind, text.kinds[kind]] as const);
  const switchTo = (kind: (typeof KINDS)[number]): void => {
    if (session.atEnd || kind === "distance") session.seek("layer:0");
    store.configure({ quiz: kind });
  };
  return html`<div class="mode stack" part="quiz" role="group" aria-label=${text.title}>
    <div class="row">
      ${view.readonly ? nothing : choice(text.title, kinds, view.quiz ?? "layer", switchTo)}
      <span class="score muted push">${score.asked > 0 ? text.score(score.right, score.asked) : nothing}</span>
      ${view.readonly ? nothing : iconButton("close", words.close, () => store.configure({ quiz: null }), { style: "quiet" })}
    </div>
    <p class="caption" part="caption">${rich(sentenceOf(store, session))}</p>
    <div class="row actions">${keyed(reply ?? question, actions)}</div>
    ${reply?.misses.length ? html`<ul class="misses">${reply.misses.map((miss) => html`<li>${rich(wordMiss(miss, words))}</li>`)}</ul>` : nothing}
  </div>`;
}
