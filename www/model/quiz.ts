import { same } from "../engine/squares";
import type { QuizKind, Square } from "../engine/wasm";
import { judge, nextQuestion, type Question, type Reply, type Response } from "./questions";
import type { Session } from "./session";
import type { Store } from "./store";

/** A round of questions about one search, with its score. */
export class Quiz {
  /** Absent while the search is being recorded, and when nothing is left to ask. */
  question: Question | null = null;
  reply: Reply | null = null;
  picks: Square[] = [];
  #waiting = false;

  constructor(
    private readonly store: Store,
    private readonly session: Session,
    private readonly kind: QuizKind,
    public score = { right: 0, asked: 0 },
  ) {}

  get finished(): boolean {
    return !this.question && !this.#waiting;
  }

  /** Asks the first question at or after the present tick. */
  ask(): void {
    this.#waiting = !this.session.extent.complete;
    // The reply about one distance shows the others, so there is only one such question.
    const isSpent = this.kind === "distance" && this.reply !== null;
    this.question = this.#waiting || isSpent ? null : nextQuestion(this.session, this.kind);
    this.reply = null;
    this.picks = [];
    if (this.question) this.session.seek(this.question.before);
    else if (!this.#waiting) this.session.seek("end");
    this.store.changed();
  }

  askIfWaiting(): void {
    if (this.#waiting && this.session.extent.complete) this.ask();
  }

  restart(): void {
    this.score = { right: 0, asked: 0 };
    this.session.seek("layer:0");
    this.ask();
  }

  /** A click on the board. */
  pick(square: Square): void {
    if (this.reply) return;
    const choices = this.question?.kind === "square" ? this.question.choices : [];
    if (choices.some((choice) => same(choice, square))) this.answer({ squares: [square] });
    if (this.question?.kind !== "layer") return;
    const others = this.picks.filter((picked) => !same(picked, square));
    this.picks = others.length < this.picks.length ? others : [...others, square];
    this.store.changed();
  }

  answer(response: Response): void {
    const { question } = this;
    if (!question || this.reply) return;
    const reply = judge(this.session, question, response);
    this.reply = reply;
    this.score = { right: this.score.right + Number(reply.correct), asked: this.score.asked + 1 };
    this.session.seek(question.after);
    this.store.host.emit({ answer: { correct: reply.correct, quiz: question.kind, ...this.score } });
  }
}
