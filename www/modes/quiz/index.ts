import { same } from "../../engine/squares";
import type { Position, Question, QuizKind, Square } from "../../engine/wasm";
import { describeSquare } from "../../model/describe";
import type { Mode } from "../../model/mode";
import type { Session } from "../../model/session";
import { snapshotOf } from "../../model/snapshot";
import type { Store } from "../../model/store";
import type { Pointing, Snapshot } from "../../scene/drawing";
import type { Markup } from "../../widgets";
import { quizPanel } from "./panel";
import { type FirstAnswers, Round } from "./round";
import { quizSentence, wordMiss } from "./sentences";

function badges({ question, reply, picks }: Round): NonNullable<Pointing["badges"]> {
  if (!question) return [];
  const { topic, focus } = question;
  if (!reply && topic.kind === "square") return topic.choices.map((square) => ({ square, sign: "asked" }));
  if (!reply) {
    const asked = topic.kind === "distance" ? topic.square : topic.kind === "layer" ? focus : null;
    const picked = picks.map((square) => ({ square, sign: "picked" as const }));
    return asked === null ? picked : [{ square: asked, sign: "asked" }, ...picked];
  }
  const right = (reply.response.squares ?? []).filter((pick) => !reply.misses.some(({ square }) => same(square, pick)));
  return [
    ...right.map((square) => ({ square, sign: "right" as const })),
    ...reply.misses.map(({ square, why }) => ({ square, sign: why === "left-out" ? "missed" : "wrong" }) as const),
  ];
}

/** The user predicts the search. All that tells of the future is hidden, and all that would move the search. */
export class Quiz implements Mode {
  readonly isSteppable = false;
  readonly isEditable = false;
  readonly isAnimated = true;
  readonly hasLongPanel = true;
  readonly round: Round;
  /** Each kind of quiz has a score of its own, which waits while another is tried. */
  readonly #answers: Partial<Record<QuizKind, FirstAnswers>>;

  constructor(
    private readonly store: Store,
    readonly clock: Session,
    kind: QuizKind,
    previous: Mode | null,
  ) {
    this.#answers = previous instanceof Quiz ? previous.#answers : {};
    this.#answers[kind] ??= new Map();
    this.round = new Round(store.host, clock, kind, this.#answers[kind]);
  }

  get revision(): unknown[] {
    return [this.round.question, this.round.reply];
  }

  get spotlight(): Question | null {
    return this.round.question;
  }

  begin(position: Position): void {
    this.clock.seek(position);
    this.round.ask();
  }

  snapshots(): Snapshot[] {
    const { view, words } = this.store;
    const { question, reply } = this.round;
    const topic = question?.topic;
    const grain = topic?.kind === "move" || topic?.kind === "square" ? "move" : "layer";
    const snapshot = snapshotOf(this.clock, this.clock.grainShown(grain), view, words);
    if (!topic || reply) return [snapshot];
    const move = topic.kind === "move" ? { event: topic.event, verdict: null } : null;
    return [{ ...snapshot, hand: move?.event.from ?? null, tries: [], move, litJumps: [] }];
  }

  pointing(): Pointing {
    return { ...this.store.attention.outlines, badges: badges(this.round) };
  }

  leadingSquare(): Square {
    return this.clock.leadingSquare(this.store.view.grain);
  }

  sentence(): string {
    return quizSentence(this.round, this.store.words);
  }

  announcement(): string {
    const misses = this.round.reply?.misses ?? [];
    return [this.sentence(), ...misses.map((miss) => wordMiss(miss, this.store.words))].join(" ");
  }

  describe(square: Square): string {
    const { words } = this.store;
    const { reply, picks } = this.round;
    const isPicked = !reply && picks.some((pick) => same(pick, square));
    return `${describeSquare(this.clock, square, words, false)} ${isPicked ? words.quiz.isPicked : ""}`;
  }

  click(square: Square): void {
    this.round.pick(square);
  }

  panel(_width: number, aids: Markup): Markup {
    return quizPanel(this.store, this.round, aids);
  }

  moved(): void {
    this.round.ask();
  }

  searchChanged(): void {
    this.round.askIfWaiting();
  }

  settle(): void {
    this.clock.settle();
    while (!this.clock.extent.complete) this.clock.slices.run();
  }
}
