import { type Grain, type Mistake, mistakesFor, type Outcome, Trial, type TrialMoment } from "../engine/wasm";
import type { Clock, Session } from "./session";
import { Slices } from "./slices";

const BUDGET = 50_000;

/** Which mistakes print a given answer on this board. */
interface Diagnosis {
  printed: number;
  matches: Mistake[];
  /** Those that hit the cap, so that their answer is unknown. */
  capped: Mistake[];
  untried: Mistake[];
}

/** A mistaken search beside the right one. Both stand at one tick, and the shorter waits at its end. */
export class Comparison implements Clock {
  /** Those that apply to this board; none if it is too large. */
  readonly mistakes: Mistake[];
  readonly mistake: Mistake;
  readonly trial: Trial | null;
  readonly slices: Slices;
  outcome: Outcome | null = null;
  moment: TrialMoment | null = null;
  diagnosis: Diagnosis | null = null;
  /** Infinite for the end, which may not be known yet. */
  #goal = 0;
  #arrived = false;
  #isDiagnosing = false;
  #suspect: Trial | null = null;

  constructor(
    private readonly session: Session,
    wanted: Mistake,
    onChange: () => void,
    /** Called when a diagnosis ends with a match that is not the one shown. */
    onMatch: (mistake: Mistake) => void,
  ) {
    this.mistakes = mistakesFor(session.problem);
    this.mistake = this.mistakes.includes(wanted) ? wanted : (this.mistakes[0] ?? wanted);
    this.trial = this.mistakes.length > 0 ? new Trial(session.problem, this.mistake) : null;
    this.slices = new Slices(
      () => this.#work(),
      () => {
        this.moment = this.trial?.moment() ?? null;
        onChange();
        const { printed, untried = [], matches = [] } = this.diagnosis ?? {};
        if (!this.#isDiagnosing || untried.length > 0) return;
        this.#isDiagnosing = false;
        if (matches[0] && !matches.includes(this.mistake) && printed !== this.outcome?.rightAnswer) onMatch(matches[0]);
      },
    );
  }

  get lastTick(): number {
    return Math.max(this.outcome?.ticks ?? 0, this.session.extent.lastTick);
  }

  get tick(): number {
    return Math.min(this.#goal, this.lastTick);
  }

  get atEnd(): boolean {
    return this.#goal === Infinity || (this.outcome !== null && this.#goal >= this.lastTick);
  }

  get position(): string {
    if (this.atEnd) return "end";
    return this.session.atEnd ? `move:${this.#goal}` : this.session.position;
  }

  get travelling(): boolean {
    return !this.#arrived;
  }

  seek(position: string): void {
    const { session } = this;
    session.seek(position);
    if (this.trial) session.settle();
    // Counts of squares and ticks keep their meaning past the right search's end. Layers do not.
    const [grain, count] = position.split(":");
    const stride = grain === "move" ? 1 : grain === "square" ? session.moment.ticksPerSquare : 0;
    this.#goal = stride ? Number(count) * stride : session.atEnd ? Infinity : session.tick;
    this.#arrived = false;
    this.slices.run();
  }

  step(grain: Grain, steps = 1): void {
    this.seek(this.session.run.stopAfter(this.tick, grain, steps));
  }

  back(grain: Grain): void {
    this.seek(this.session.run.stopBefore(this.tick, grain));
  }

  diagnose(printed: number): void {
    this.#suspect?.free();
    this.#suspect = null;
    this.#isDiagnosing = true;
    this.diagnosis = { printed, matches: [], capped: [], untried: [...this.mistakes] };
    this.slices.run();
  }

  free(): void {
    this.slices.paused = true;
    this.trial?.free();
    this.#suspect?.free();
  }

  #work(): boolean {
    const { trial, diagnosis } = this;
    if (!trial) {
      this.#arrived = true;
      return true;
    }
    if (!this.#arrived) this.#arrived = trial.seek(this.#goal, BUDGET);
    else if (!this.outcome) this.outcome = trial.run(BUDGET) ? trial.outcome() : null;
    else if (diagnosis?.untried[0]) this.#examine(diagnosis, diagnosis.untried[0]);
    else return true;
    return false;
  }

  #examine(diagnosis: Diagnosis, mistake: Mistake): void {
    this.#suspect ??= new Trial(this.session.problem, mistake);
    if (!this.#suspect.run(BUDGET)) return;
    const answer = this.#suspect.outcome()?.answer ?? null;
    if (answer === diagnosis.printed) diagnosis.matches.push(mistake);
    if (answer === null) diagnosis.capped.push(mistake);
    diagnosis.untried.shift();
    this.#suspect.free();
    this.#suspect = null;
  }
}
