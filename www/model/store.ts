import { squareCount } from "../engine/squares";
import {
  checkProblem,
  isRefusal,
  type Mistake,
  type Refusal,
  type Setup,
  type Square,
  type View,
} from "../engine/wasm";
import type { Words } from "../locales/types";
import { Comparison } from "./comparison";
import { Editor } from "./editor";
import { Playback } from "./playback";
import { Quiz } from "./quiz";
import { type Clock, Session } from "./session";

const HUGE = 4_000_000;

export type News = { problem: Setup } | { error: Refusal } | { answer: object };

/** What a store needs of the element around it. */
export interface Host {
  /** Something changed that is shown. */
  changed(): void;
  emit(news: News): void;
  words(): Words;
}

/** All that one board knows, apart from the DOM. */
export class Store {
  problem: Setup | null = null;
  /** Absent while the element is out of the document. */
  session: Session | null = null;
  quiz: Quiz | null = null;
  comparison: Comparison | null = null;
  refusal: Refusal | null = null;
  readonly editor = new Editor(this);
  readonly playback = new Playback(this);
  /** The panel that is open in place of the explanations. */
  sheet: "settings" | "keys" | "program" | null = null;
  /** Whether the board is the whole page, so that the wheel and the announcements are its own. */
  standalone = false;
  /** Whether the program was just copied. */
  copied = false;
  /** The square under the pointer. */
  pointed: Square | null = null;
  /** The keyboard's square, while it shows. */
  cursor: Square | null = null;
  /** The square last asked about. It outlasts the pointer, so that its button can be reached. */
  asked: Square | null = null;
  #visible = true;
  #forgetting: number | undefined;
  #sleptAt = "layer:0";

  constructor(
    public view: View,
    readonly host: Host,
  ) {}

  get words(): Words {
    return this.host.words();
  }

  get clock(): Clock | null {
    return this.comparison ?? this.session;
  }

  get position(): string {
    return this.clock?.position ?? this.#sleptAt;
  }

  /** The square that is being pointed at, by mouse or keys, or was asked about. */
  get subject(): Square | null {
    return this.pointed ?? this.cursor ?? this.asked;
  }

  get visible(): boolean {
    return this.#visible;
  }

  /** Off screen, nothing runs. */
  set visible(visible: boolean) {
    this.#visible = visible;
    for (const worker of [this.session, this.comparison]) if (worker) worker.slices.paused = !visible;
    this.playback.resume();
  }

  changed(): void {
    this.host.changed();
  }

  update(fields: Partial<Pick<Store, "sheet" | "pointed" | "cursor" | "asked" | "refusal" | "copied">>): void {
    if ("asked" in fields) clearTimeout(this.#forgetting);
    Object.assign(this, fields);
    this.changed();
  }

  /** Forgets the square that was asked about, after time enough to reach its button. */
  forgetSoon(): void {
    clearTimeout(this.#forgetting);
    if (this.asked !== null) this.#forgetting = setTimeout(() => this.update({ asked: null }), 2500);
  }

  click(square: Square): void {
    if (this.quiz) this.quiz.pick(square);
    else if (this.editor.enabled) this.editor.click(square);
    // A board that plays by itself and has no buttons must still be stoppable.
    else if (this.view.autoplay && !this.view.panels.includes("controls")) this.playback.toggle();
    else this.update({ asked: square });
  }

  /** Goes to the tick that found a square. */
  goToFinding(square: Square): void {
    const finding = this.session?.run.finding(square);
    if (!finding) return;
    this.configure({ grain: "move" });
    this.move((clock) => clock.seek(`move:${finding.tick}`));
    this.update({ asked: square });
  }

  /** Runs something that the engine may refuse, and shows the refusal. */
  attempt(action: () => void, isQuiet = false): boolean {
    try {
      action();
      return true;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (!isQuiet) this.refuse(error);
      return false;
    }
  }

  refuse(refusal: Refusal): void {
    this.update({ refusal });
    this.host.emit({ error: refusal });
  }

  /** Shows another problem, or throws and keeps the present one. */
  open(input: unknown, position: string, amend = false): void {
    const problem = checkProblem(input);
    const previous = this.problem;
    // A score is of one board.
    this.quiz = null;
    // The old search goes first, so that two of the largest never need room at once.
    this.sleep();
    try {
      this.#begin(problem, position);
    } catch (error) {
      this.wake();
      throw error;
    }
    if (previous?.board !== problem.board) this.editor.choose("start");
    if (String(previous?.size) !== String(problem.size) || previous?.board !== problem.board) {
      this.update({ pointed: null, cursor: null });
    }
    this.editor.history.record(problem, amend);
    this.update({ refusal: null, asked: null });
    this.host.emit({ problem });
  }

  configure(changes: Partial<View>): void {
    // The two learning modes exclude each other; the one just asked for wins.
    const other = changes.mistake ? { quiz: null } : changes.quiz ? { mistake: null } : {};
    this.view = { ...this.view, ...changes, ...other };
    if ("quiz" in changes || "mistake" in changes) this.#enterModes(this.position);
    this.changed();
  }

  /** Shows a mistake by its outcome. The answers of a diagnosis stay, so that each can be opened in turn. */
  compare(mistake: Mistake): void {
    const diagnosis = this.comparison?.diagnosis ?? null;
    this.configure({ mistake });
    if (this.comparison) this.comparison.diagnosis = diagnosis;
    this.move((clock) => clock.seek("end"));
  }

  /** Moves the clock at the user's wish. */
  move(action: (clock: Clock) => void): void {
    if (!this.clock) return;
    action(this.clock);
    this.playback.pause();
    this.quiz?.ask();
    this.update({ asked: null });
  }

  /** Blocks until what is asked for can be shown, for a picture or for paper. */
  settle(): void {
    this.session?.settle();
    while (this.quiz && this.session?.extent.complete === false) this.session.slices.run();
    while (this.comparison && !this.comparison.slices.finished) this.comparison.slices.run();
  }

  /** Gives back all wasm memory, and remembers the place. */
  sleep(): void {
    this.#sleptAt = this.position;
    this.comparison?.free();
    this.session?.free();
    this.session = this.comparison = null;
  }

  wake(): void {
    if (this.problem && !this.session) this.#begin(this.problem, this.#sleptAt);
  }

  #begin(problem: Setup, position: string): void {
    this.session = new Session(problem, () => {
      this.quiz?.askIfWaiting();
      this.changed();
    });
    this.problem = problem;
    const score = this.quiz?.score;
    this.quiz = null;
    // Getting a huge board its memory is work enough for one task, so its first slice waits for the next.
    if (squareCount(problem) < HUGE) this.session.slices.run();
    this.#enterModes(position, score);
  }

  #enterModes(position: string, score = this.quiz?.score): void {
    const { session, view } = this;
    if (!session) return;
    this.comparison?.free();
    this.comparison =
      view.mistake &&
      new Comparison(
        session,
        view.mistake,
        () => this.changed(),
        (match) => this.compare(match),
      );
    this.quiz = null;
    this.clock?.seek(position);
    if (view.quiz) {
      this.playback.pause();
      this.quiz = new Quiz(this, session, view.quiz, score);
      this.quiz.ask();
    }
    this.visible = this.#visible;
  }
}
