import { keyed } from "lit/directives/keyed.js";
import { html, nothing } from "lit/html.js";
import type { Topic } from "../../engine/wasm";
import type { Words } from "../../locales/types";
import type { Store } from "../../model/store";
import { button, choice, iconButton, type Markup, numberEntry, rich } from "../../widgets";
import type { Quiz } from "./index";
import { openQuiz } from "./open";
import type { Round } from "./round";
import { quizSentence, wordMiss } from "./sentences";

const KINDS = ["layer", "square", "move", "distance"] as const;

export function answers(round: Round, topic: Topic, words: Words): unknown {
  const text = words.quiz;
  switch (topic.kind) {
    case "layer":
      return html`${button(text.check, () => round.answer({ squares: round.picks }), "primary")}
        <span class="muted">${text.picked(round.picks.length)}</span>`;
    case "square":
      return topic.choices.map((square) => button(words.name(square), () => round.pick(square)));
    case "move":
      return [true, false].map((enqueued) => button(enqueued ? text.yes : text.no, () => round.answer({ enqueued })));
    case "distance":
      return html`${numberEntry(words.compare.answer, text.check, (guess) => round.answer({ distance: guess < 0 ? null : guess }))}
        ${button(text.noWay, () => round.answer({ distance: null }))}`;
  }
}

export function quizPanel(store: Store, quiz: Quiz, aids: Markup): Markup {
  const { round } = quiz;
  const { words, view } = store;
  const text = words.quiz;
  const { question, reply, score } = round;
  let actions: unknown =
    round.finished && !round.isEmpty ? button(text.again, () => quiz.restart(), "primary") : nothing;
  if (question)
    actions = reply ? button(text.next, () => round.ask(), "primary") : answers(round, question.topic, words);
  const kinds = KINDS.map((kind) => [kind, text.kinds[kind]] as const);
  return html`<div class="side"><div class="mode stack" part="quiz" role="group" aria-label=${text.title}>
    <div class="row">
      ${view.readonly ? nothing : choice(text.title, kinds, round.kind, (kind) => openQuiz(store, round.session, kind))}
      <span class="score muted push">${score.asked > 0 ? text.score(score.right, score.asked) : nothing}</span>
      ${view.readonly ? nothing : iconButton("close", words.close, () => store.configure({ quiz: null }), { style: "quiet" })}
    </div>
    <p class="caption ${reply?.correct ? "right" : ""}" part="caption">${rich(quizSentence(round, words))}</p>
    <div class="row actions">${keyed(reply ?? question, actions)}</div>
    ${reply?.misses.length ? html`<ul class="misses">${reply.misses.map((miss) => html`<li>${rich(wordMiss(miss, words))}</li>`)}</ul>` : nothing}
    ${aids}
  </div></div>`;
}
