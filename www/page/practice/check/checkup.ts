import { checkFormats, type Format, type ProgramRun, type Setup, writeProblem } from "../../../engine/wasm";
import { START } from "../../../model/document";
import type { Page } from "../../common/feature";
import { checkByHand, type HandCheck } from "./by-hand";
import { type Draft, loadDraft, saveDraft } from "./draft";
import { Python } from "./python/python";
import { logOfBoard, logOfFailure, type QueueLog, type Result, stepOf } from "./result";
import { PythonRun } from "./run";
import { isLog, LONGEST_PROGRAM, languageOf, runInTerminal } from "./source";
import { focusNextControl, revealVerdict } from "./steer";
import { type Side, Watching } from "./watching";
import { type CheckWords, checkWords } from "./words";

/** The screen on which a student's program is checked: what was entered, and what came of it. */
export class Checkup {
  draft: Draft = loadDraft();
  /** Whether the draft would survive a reload. */
  isSaved = true;
  run: PythonRun | null = null;
  result: Result | null = null;
  /** The step that the result blames. */
  step: ReturnType<typeof stepOf> = null;
  /** Present while the part for checking by hand is unfolded. */
  byHand: (HandCheck & { format: Format }) | null = null;
  readonly #python = new Python();
  /** The program as it was when the result was found. */
  #checked = "";
  /** The program as it was when its output was last typed in. */
  #answeredFor = this.draft.source;
  #guess: Format | null = null;
  /** The board of the result, as the store holds it. */
  #shown: Setup | null = null;

  constructor(private readonly page: Page) {}

  get words(): CheckWords {
    return checkWords(this.page.language, this.page.store.words);
  }

  /** The board is in this mode while the screen is open. */
  get mode(): Watching | null {
    const { mode } = this.page.store;
    return mode instanceof Watching ? mode : null;
  }

  /** Whether the result's line numbers are those of the program in the box. */
  get isFresh(): boolean {
    return this.draft.source === this.#checked;
  }

  get log(): QueueLog | null {
    return this.result && "log" in this.result ? this.result.log : null;
  }

  open(): void {
    if (!this.mode) {
      if (this.draft.byHand.length > 0 && !this.byHand) this.unfoldByHand(true);
      this.#showResult();
    }
    this.page.changed();
    if (!this.result) focusNextControl(this.draft.source !== "");
  }

  close(): void {
    this.run?.stop();
    this.page.store.configure({ mistake: null });
  }

  edit(source: string): void {
    this.#keep({ source });
  }

  /** Takes a whole program from a paste or a file. The one that it replaces can be brought back. */
  receive(text: string): void {
    const source = text.replace(/\r\n?/g, "\n");
    const present = this.draft.source;
    if (source.length > LONGEST_PROGRAM) this.conclude({ kind: "too-long" });
    else if (source !== present) {
      this.#keep({ source, earlier: present.trim() === "" ? this.draft.earlier : present });
      this.conclude(null);
    }
  }

  /** Follows pasted `push` and `pop` lines on the board that is shown. */
  receiveLog(text: string): void {
    const { problem } = this.page.store;
    const { result } = this;
    const failed = result?.kind === "report" && problem === this.#shown ? result : null;
    const log = failed ? logOfFailure(failed.report, text) : problem && logOfBoard(problem, text);
    if (!problem || !log) this.conclude({ kind: "foreign-log" });
    else this.conclude(failed ? { ...failed, log } : { kind: "log", problem, log });
  }

  chooseFormat(format: Format | null): void {
    this.#keep({ format, byHand: [] });
    if (this.byHand) this.unfoldByHand(true);
    if (this.result?.kind === "report" && this.result.by === "hand") this.conclude(null);
  }

  /** `guess` is a format whose samples the program gets wrong. It holds for later checks that come to the same guess. */
  async check(guess = this.#guess): Promise<void> {
    const { source, format } = this.draft;
    if (this.run) return;
    if (source.trim() === "") return this.conclude({ kind: "empty" });
    if (source.length > LONGEST_PROGRAM) return this.conclude({ kind: "too-long" });
    if (isLog(source)) return this.receiveLog(source);
    if (languageOf(source) === "other") return this.conclude({ kind: "not-python" });
    this.run = new PythonRun(this.#python, source, () => this.page.changed());
    this.page.store.playback.pause();
    this.page.changed();
    try {
      this.#guess = guess;
      let result = await this.run.check(format);
      if (guess && result.kind === "report" && result.report.likely[0] === guess) result = await this.run.check(guess);
      this.#setResult(result, source);
      if (this.mode) this.#showResult();
      revealVerdict();
    } finally {
      this.run = null;
      this.page.changed();
    }
  }

  unfoldByHand(isUnfolded: boolean): void {
    const format = this.draft.format ?? this.#formatOfBoard();
    this.byHand = isUnfolded ? { ...checkByHand(format, this.draft.byHand), format } : null;
    if (this.byHand?.result && !this.result) this.conclude(this.byHand.result);
    this.page.changed();
  }

  /** Says what the program did with the input that was handed out. */
  answerByHand(printed: string, end: "exited" | "timed-out"): void {
    this.replaceRunsByHand([...this.draft.byHand, runInTerminal(printed, end)]);
  }

  replaceRunsByHand(byHand: ProgramRun[]): void {
    this.#answeredFor = this.draft.source;
    this.#keep({ format: this.byHand?.format ?? null, byHand });
    this.unfoldByHand(true);
    this.conclude(this.byHand?.result ?? null);
  }

  /** Their search opens on the step to blame, and the right one on its shortest path. */
  showSide(side: Side): void {
    const { store } = this.page;
    const { log, step } = this;
    const lines = (): string[] => (this.isFresh ? this.draft.source.trimEnd().split("\n") : []);
    const watch = { log, side, words: () => this.words, lines };
    const isTheirs = log !== null && side !== "right";
    store.playback.pause();
    if (isTheirs) store.configure({ grain: "move" });
    const end = this.#shown === store.problem ? "end" : START;
    store.enter((...parts) => new Watching(parts[0], parts[1], watch), isTheirs && step ? { move: step.tick } : end);
  }

  conclude(result: Result | null): void {
    this.#setResult(result, this.draft.source);
    this.#showResult();
    if (result) revealVerdict();
  }

  #setResult(result: Result | null, source: string): void {
    this.result = result;
    this.#checked = source;
    this.#shown = null;
    this.step = this.log && stepOf(this.log);
    if (result?.kind !== "not-python" && result?.kind !== "no-python") return;
    // The outputs of an earlier program say nothing of this one.
    if (this.#answeredFor !== "" && this.#answeredFor !== source) this.#keep({ byHand: [] });
    this.unfoldByHand(true);
  }

  #showResult(): void {
    const { page, result } = this;
    const report = result?.kind === "report" ? result.report : null;
    const problem = result?.kind === "log" ? result.problem : report?.failure?.problem;
    if (problem && this.#shown !== page.store.problem && page.visit(problem)) {
      this.#shown = page.store.problem;
      const isChess = report?.format === "uva-439" || report?.format === "spoj-nakanj";
      if (report) page.store.configure({ coordinates: isChess ? "a1" : "rowcol" });
    }
    this.showSide("theirs");
  }

  /** The first judge that has boards like the one on show. */
  #formatOfBoard(): Format {
    const judges = checkFormats();
    return writeProblem(this.page.store.problem).find(({ format }) => judges.includes(format))?.format ?? "knight";
  }

  #keep(changes: Partial<Draft>): void {
    this.draft = { ...this.draft, ...changes };
    this.isSaved = saveDraft(this.draft);
    this.page.changed();
  }
}
