import { same } from "../../engine/squares";
import type { Grade, Question, QuizKind, Square } from "../../engine/wasm";
import { START } from "../../model/document";
import type { Response, Session } from "../../model/session";
import type { Host } from "../../model/store";

/** Whether each question was answered rightly the first time. A question is known by where it is asked. */
export type FirstAnswers = Map<string, boolean>;

export interface Reply extends Grade {
  response: Response;
}

/** A run of questions about one search, with its score. The engine asks and grades them. */
export class Round {
  /** Absent while the search is being recorded, and when nothing is left to ask. */
  question: Question | null = null;
  reply: Reply | null = null;
  picks: Square[] = [];
  #askedAt = 0;
  #isWaiting = false;

  constructor(
    private readonly host: Host,
    readonly session: Session,
    readonly kind: QuizKind,
    private readonly answers: FirstAnswers,
  ) {}

  get score(): { right: number; asked: number } {
    return { right: [...this.answers.values()].filter(Boolean).length, asked: this.answers.size };
  }

  get finished(): boolean {
    return !this.question && !this.#isWaiting;
  }

  /** Whether this board has no question of this kind at all, as a corridor has none about its queue. */
  get isEmpty(): boolean {
    return this.finished && !this.session.question(0, this.kind);
  }

  /** Asks the first question at or after the present tick. */
  ask(): void {
    const { session } = this;
    this.#isWaiting = !session.extent.complete;
    this.#askedAt = session.tick;
    // The reply about one distance shows the others, so there is only one such question.
    const isSpent = this.kind === "distance" && this.answers.size > 0;
    this.question = this.#isWaiting || isSpent ? null : session.question(this.#askedAt, this.kind);
    this.reply = null;
    this.picks = [];
    // With nothing to ask, the end would only show the answers of the other kinds.
    if (!this.#isWaiting && !this.isEmpty) session.seek(this.question?.before ?? "end");
    this.host.changed();
  }

  askIfWaiting(): void {
    if (this.#isWaiting && this.session.extent.complete) this.ask();
  }

  restart(): void {
    this.answers.clear();
    this.session.seek(START);
    this.ask();
  }

  /** A click on the board. */
  pick(square: Square): void {
    const topic = this.reply ? undefined : this.question?.topic;
    if (topic?.kind === "square" && topic.choices.some((choice) => same(choice, square)))
      this.answer({ squares: [square] });
    if (topic?.kind !== "layer") return;
    const others = this.picks.filter((picked) => !same(picked, square));
    this.picks = others.length < this.picks.length ? others : [...others, square];
    this.host.changed();
  }

  answer(response: Response): void {
    const { question, session } = this;
    if (!question || this.reply) return;
    const grade = session.grade(this.#askedAt, this.kind, response);
    if (!grade) return;
    this.reply = { ...grade, response };
    const place = JSON.stringify(question.before);
    if (!this.answers.has(place)) this.answers.set(place, grade.correct);
    session.seek(question.after);
    this.host.emit({ answer: { correct: grade.correct, quiz: question.topic.kind, ...this.score } });
  }
}
