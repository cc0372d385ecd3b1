import { same } from "../../engine/squares";
import type { Position, Question, QuizKind, Square } from "../../engine/wasm";
import { describeSquare } from "../../model/describe";
import type { Mode } from "../../model/mode";
import type { Session } from "../../model/session";
import { snapshotOf } from "../../model/snapshot";
import type { Store } from "../../model/store";
import type { Pointing, Snapshot } from "../../scene/drawing";
import { withQueueAlike } from "../../trace/marks";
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

export interface QuizProgress {
  answers: { kind: QuizKind; place: string; isRight: boolean }[];
  picks: Square[];
}

/** The squares that a right answer was about. */
function cheered({ question, reply }: Round): Square[] {
  if (!question || !reply?.correct) return [];
  const { topic } = question;
  if (topic.kind === "distance") return [topic.square];
  if (topic.kind === "move") return topic.event.to === null ? [] : [topic.event.to];
  return reply.response.squares ?? [];
}

/** The user predicts the search. All that tells of the future is hidden, and all that would move the search. */
export class Quiz implements Mode {
  readonly isSteppable = false;
  readonly isEditable = false;
  readonly isAnimated = true;
  readonly hasLongPanel = true;
  readonly round: Round;
  /** Each kind of quiz has a score of its own, which waits while another is tried. */
  readonly #answers: Map<QuizKind, FirstAnswers>;
  /** The latest tick that any kind has shown. What happens up to there is no longer a prediction. */
  #seenUpTo = 0;
  readonly #followsOtherKind: boolean;

  constructor(
    private readonly store: Store,
    readonly clock: Session,
    kind: QuizKind,
    previous: Mode | null,
  ) {
    const earlier = previous instanceof Quiz ? previous : null;
    this.#answers = earlier ? earlier.#answers : new Map();
    this.#seenUpTo = earlier ? earlier.#seenUpTo : 0;
    this.#followsOtherKind = earlier !== null && earlier.round.kind !== kind;
    this.round = new Round(store.host, clock, kind, this.#answersTo(kind));
  }

  /** What a reload must keep. The link holds the rest. */
  get progress(): QuizProgress {
    const answers = [...this.#answers].flatMap(([kind, ofKind]) =>
      [...ofKind].map(([place, isRight]) => ({ kind, place, isRight })),
    );
    return { answers, picks: this.round.reply ? [] : this.round.picks };
  }

  resume({ answers, picks }: QuizProgress): void {
    for (const { kind, place, isRight } of answers) this.#answersTo(kind).set(place, isRight);
    this.round.ask();
    this.round.picks = picks;
  }

  #answersTo(kind: QuizKind): FirstAnswers {
    const answers = this.#answers.get(kind) ?? new Map();
    this.#answers.set(kind, answers);
    return answers;
  }

  get revision(): unknown[] {
    return [this.round.question, this.round.reply];
  }

  get spotlight(): Question | null {
    return this.round.question;
  }

  begin(position: Position): void {
    this.clock.seek(this.#followsOtherKind ? (this.#firstUnseen() ?? position) : position);
    this.round.ask();
  }

  /** Where to ask the first question whose answer another kind has not already shown, if one is left. */
  #firstUnseen(): Position | null {
    const { clock, round } = this;
    const question = clock.question(this.#seenUpTo, round.kind);
    if (!question) return null;
    const isShown = (square: Square): boolean => (clock.finding(square)?.tick ?? 0) <= this.#seenUpTo;
    const isGivenAway = question.topic.kind === "layer" && question.topic.squares.some(isShown);
    if (!isGivenAway) return { move: this.#seenUpTo };
    return clock.question(clock.tickOf(question.after) ?? 0, round.kind) ? question.after : null;
  }

  restart(): void {
    this.#seenUpTo = 0;
    this.round.restart();
  }

  /** Asked for the head, it would be the only solid disc among the choices. The distances are what should tell it. */
  get drawsQueueAlike(): boolean {
    return this.round.question?.topic.kind === "square" && !this.round.reply;
  }

  snapshots(): Snapshot[] {
    const { view, words } = this.store;
    const { question, reply } = this.round;
    const topic = question?.topic;
    const grain = topic?.kind === "move" || topic?.kind === "square" ? "move" : "layer";
    const snapshot = snapshotOf(this.clock, this.clock.grainShown(grain), view, words);
    if (!topic || reply) return [snapshot];
    const move = topic.kind === "move" ? { event: topic.event, verdict: null } : null;
    const marks = this.drawsQueueAlike ? withQueueAlike(snapshot.marks) : snapshot.marks;
    return [{ ...snapshot, marks, hand: move?.event.from ?? null, tries: [], move, litJumps: [] }];
  }

  pointing(): Pointing {
    return { ...this.store.attention.outlines, badges: badges(this.round), cheer: cheered(this.round) };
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
    return quizPanel(this.store, this, aids);
  }

  moved(): void {
    this.round.ask();
  }

  searchChanged(): void {
    this.#seenUpTo = Math.max(this.#seenUpTo, this.clock.tick);
    this.round.askIfWaiting();
  }

  settle(): void {
    this.clock.settle();
    while (!this.clock.extent.complete) this.clock.slices.run();
  }
}
