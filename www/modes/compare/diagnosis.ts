import { type Mistake, type Setup, Trial } from "../../engine/wasm";
import { Slices } from "../../model/slices";
import { BUDGET } from "./comparison";

/** What is known so far of the mistakes that print one answer on one board. */
export interface Findings {
  printed: number;
  /** The right answer, once a mistake has been run beside it. */
  answer: number | null;
  matches: Mistake[];
  /** Those that hit the cap, so that their answer is unknown. */
  capped: Mistake[];
  untried: Mistake[];
}

/** Runs each untried mistake in the background, and adds it to the findings. */
export class Diagnosis {
  readonly slices: Slices;
  #suspect: Trial | null = null;
  #isUnderWay: boolean;

  constructor(
    private readonly problem: Setup,
    readonly findings: Findings,
    afterSlice: () => void,
  ) {
    this.slices = new Slices(() => this.#work(), afterSlice);
    this.#isUnderWay = findings.untried.length > 0;
  }

  /** True once: when it is first asked after the last mistake was tried. */
  justFinished(): boolean {
    const wasUnderWay = this.#isUnderWay;
    this.#isUnderWay = this.findings.untried.length > 0;
    return wasUnderWay && !this.#isUnderWay;
  }

  free(): void {
    this.slices.paused = true;
    this.#suspect?.free();
  }

  #work(): boolean {
    const { findings } = this;
    const [mistake] = findings.untried;
    if (!mistake) return true;
    this.#suspect ??= new Trial(this.problem, mistake);
    const outcome = this.#suspect.run(BUDGET) && this.#suspect.outcome();
    if (!outcome) return false;
    findings.answer = outcome.rightAnswer;
    if (outcome.answer === findings.printed) findings.matches.push(mistake);
    if (outcome.answer === null) findings.capped.push(mistake);
    findings.untried.shift();
    this.#suspect.free();
    this.#suspect = null;
    return false;
  }
}
