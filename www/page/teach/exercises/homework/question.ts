// One question of homework on a board: to be answered, or with its answer and what was amiss.
import { keyed } from "lit/directives/keyed.js";
import { html, nothing } from "lit/html.js";
import { controllerOf } from "../../../../element/controller";
import { checkView, type Question, type StudentWork } from "../../../../engine/wasm";
import type { Words } from "../../../../locales/types";
import type { Response, Session } from "../../../../model/session";
import type { Store } from "../../../../model/store";
import { Quiz } from "../../../../modes/quiz";
import { answers } from "../../../../modes/quiz/panel";
import { type Reply, Round } from "../../../../modes/quiz/round";
import { wordMiss, wordQuestion } from "../../../../modes/quiz/sentences";
import { button, type Markup, rich } from "../../../../widgets";
import type { ExerciseWords } from "../words";

export interface ShownQuestion {
  work: StudentWork;
  /** From 0. */
  nth: number;
  words(): ExerciseWords;
  answer?(response: Response): void;
  /** The button under an answered question. */
  onward?: { label(): string; act(): void };
}

/** A round of one question, which is set and not asked afresh. Whoever set it marks the answer. */
class SetRound extends Round {
  constructor(
    store: Store,
    session: Session,
    private readonly shown: ShownQuestion,
  ) {
    super(store.host, session, "layer", new Map());
  }

  override ask(): void {
    const { work, nth } = this.shown;
    const question = work.questions[nth];
    const marked = work.answers[nth];
    if (!question) return;
    this.question = question;
    this.reply = marked ? { ...marked.grade, response: { ...marked, enqueued: marked.enqueued ?? undefined } } : null;
    this.session.seek(marked ? question.after : question.before);
  }

  override answer(response: Response): void {
    if (!this.reply) this.shown.answer?.(response);
  }
}

function wordResponse({ topic }: Question, { response }: Reply, { quiz, name }: Words): string {
  if (topic.kind === "move") return response.enqueued ? quiz.yes : quiz.no;
  if (topic.kind === "distance") return String(response.distance ?? quiz.noWay);
  return response.squares?.map(name).join(" · ") || quiz.picked(0);
}

/** An answer is final, and its button takes the place of the one before. So a second tap or a held key does nothing. */
const ignoringRepeats = {
  capture: true,
  handleEvent(event: MouseEvent | KeyboardEvent): void {
    const isRepeat = event instanceof KeyboardEvent ? event.repeat && event.key === "Enter" : event.detail > 1;
    if (!isRepeat) return;
    event.preventDefault();
    event.stopPropagation();
  },
};

class SetQuestion extends Quiz {
  override readonly round: SetRound;

  constructor(
    private readonly board: Store,
    session: Session,
    private readonly shown: ShownQuestion,
  ) {
    super(board, session, "layer", null);
    this.round = new SetRound(board, session, shown);
  }

  override panel(): Markup {
    const { words } = this.board;
    const { question, reply } = this.round;
    const { work, nth, onward } = this.shown;
    if (!question) return nothing;
    const text = this.shown.words();
    const heading = text.questionOf(nth + 1, work.questions.length);
    const actions = reply
      ? onward && button(onward.label(), onward.act, "primary")
      : answers(this.round, question.topic, words);
    const asked =
      reply &&
      html`<p>${rich(wordQuestion(question, words))}</p>
        <p class="muted">${text.answered(wordResponse(question, reply, words))}</p>`;
    return html`<div class="side"><div class="mode stack" role="group" aria-label=${heading}>
      <p class="heading">${heading}</p>${asked}
      <p class="caption">${rich(this.sentence())}</p>
      <div class="row actions" @click=${ignoringRepeats} @keydown=${ignoringRepeats}>${keyed(reply ?? question, actions)}</div>
      ${reply?.misses.length ? html`<ul class="misses">${reply.misses.map((miss) => html`<li>${rich(wordMiss(miss, words))}</li>`)}</ul>` : nothing}
      ${!reply && question.focus !== null ? html`<p>${text.mayAddNone}</p>` : nothing}
      <p class="muted">${text.legend} ${this.drawsQueueAlike ? nothing : text.ringLegend}</p>
    </div></div>`;
  }
}

/** The board cannot be stepped or edited while it shows one. */
export function showQuestion(board: HTMLElement, shown: ShownQuestion): void {
  const controller = controllerOf(board);
  const { problem } = shown.work;
  if (JSON.stringify(controller.store?.problem) !== JSON.stringify(problem))
    controller.show({ problem, view: { ...checkView({}), readonly: true } });
  controller.wake()?.enter((store, session) => new SetQuestion(store, session, shown), { layer: 0 });
}
