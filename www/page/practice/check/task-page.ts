// The page of one task, or of a program for any task: what the user can do there, and what follows from it.
import * as v from "valibot";
import { isLog, languageOf, type ProgramLanguage, type Setup, starter, writeProblem } from "../../../engine/wasm";
import type { FileTrouble } from "../../common/decode";
import type { Page } from "../../common/feature";
import { type Detail, writeDetail } from "../../common/programs/detail";
import type { Review } from "../../common/programs/handover";
import { readReport } from "../../common/programs/java-tester";
import { logOfBoard, logOfFailure, logOfRightRun } from "../../common/programs/queue-log";
import { failureOf, type GivenInput, isPass, type Result, taskOf } from "../../common/programs/result";
import { runnerFor } from "../../common/programs/runners";
import { Download } from "../../common/programs/runtimes/download";
import { isBuiltIn } from "../../common/programs/tasks";
import { Preference } from "../../common/records";
import { recordCheck } from "../progress";
import { practiceWords } from "../words";
import { HandCheck, handChecks, type Rounds } from "./by-hand";
import { CheckState, type State } from "./check-state";
import { Draft, isSameProgram } from "./draft";
import { focusNextControl, revealInput, revealVerdict } from "./focus";
import type { Evidence, PicturePane } from "./picture-pane";
import { TaskInput } from "./task-input";

/** Far longer than any search, and short enough for a text box and for the browser's storage. */
const LONGEST_PROGRAM = 200_000;
const LONGEST_INPUT_IN_ADDRESS = 50_000;

/** In the order of their tabs. */
const LANGUAGES = ["python", "cpp", "java", "javascript", "c"] as const;
const preferredLanguage = new Preference("program-language", v.picklist(LANGUAGES));

export interface Subject {
  /** As the address has it. */
  id: string;
  /** Absent on the page for a program of any task. */
  task: string | null;
  review?: Review | undefined;
}

/** Said in place of the verdict, until the next thing that the user does. */
export type Notice =
  | { kind: "empty" | "too-long" | "foreign-log" | "pasted-log" | "lost-verdict" | "damaged-report" }
  | { kind: "no-program"; name: string }
  | { kind: "bad-file"; name: string; trouble: FileTrouble };

export class TaskPage {
  /** Those that the task has a starting program in. Each has a draft and a check of its own. */
  readonly languages: ProgramLanguage[];
  language: ProgramLanguage;
  draft: Draft;
  check: CheckState;
  /** Present while a task is known. */
  input: TaskInput | null = null;
  /** Present while the part for checking by hand is unfolded. */
  byHand: HandCheck | null = null;
  notice: Notice | null = null;
  /** Of the runtime that the last check lacked. */
  download: Download | null = null;

  /** `explored` is the board in Explore. `openPageOf` leaves this page for that of another task. */
  constructor(
    private readonly page: Page,
    readonly pane: PicturePane,
    readonly subject: Subject,
    private readonly explored: Setup | null,
    private readonly openPageOf: (task: string) => TaskPage | null,
  ) {
    const { id, task, review } = subject;
    this.languages = task === null || review ? [] : LANGUAGES.filter((language) => starter(task, language) !== null);
    this.language = this.languages.find((language) => language === preferredLanguage.get()) ?? "python";
    this.draft = review ? new Draft(null, review.source) : this.#draftIn(this.language);
    this.check = this.#newCheck();
    if (review) this.check.finish(review.result, review.source);
    else this.#showResult();
    if (this.check.hasLostVerdict) this.notice = { kind: "lost-verdict" };
    if (!review && handChecks.get(id)?.runs.length) this.unfoldByHand(true);
    if (task === null && !this.check.result) focusNextControl(this.draft.source !== "");
  }

  /** That of the page, or else the one that was chosen or recognised for the program. */
  get task(): string | null {
    // The page keeps its look until the next result is there.
    if (this.check.state.name === "running") return this.input?.task ?? null;
    return this.subject.task ?? taskOf(this.check.result) ?? this.draft.chosenTask;
  }

  /** Whether the result's line numbers are those of the program in the box. */
  get isResultFresh(): boolean {
    const { state } = this.check;
    return state.name === "finished" && state.source === this.draft.source;
  }

  /** Shows the input that the address names. */
  follow({ input, isByHand }: Detail): void {
    if (input === undefined) return;
    if (input !== this.input?.text) this.editInput(input);
    if (!isByHand || !this.input?.solution || this.input.solution.outsideLimits || this.byHand?.rounds.given === input)
      return;
    this.enterRounds({ task: this.input.task, given: input, runs: [], source: this.draft.source });
    queueMicrotask(() => document.querySelector<HTMLElement>(".by-hand .printed-text")?.focus());
  }

  close(): void {
    this.check.abandon();
    this.download?.cancel();
    this.pane.clear();
  }

  say(notice: Notice): void {
    this.notice = notice;
    this.page.changed();
    revealVerdict();
  }

  edit(source: string): void {
    this.draft.edit(source);
    this.page.changed();
  }

  chooseLanguage(language: ProgramLanguage): void {
    if (language === this.language || !this.languages.includes(language)) return;
    preferredLanguage.set(LANGUAGES.find((known) => known === language));
    this.check.abandon();
    this.language = language;
    this.draft = this.#draftIn(language);
    this.check = this.#newCheck();
    this.#showResult();
  }

  chooseTask(task: string | null): void {
    this.draft.chooseTask(task);
    handChecks.remove(this.subject.id);
    // That the program's language does not run here holds for any task.
    const { state } = this.check;
    if (state.name === "finished" && state.result.kind === "not-runnable") this.#showResult();
    else this.check.reset();
    if (this.byHand) this.unfoldByHand(true);
  }

  /** Takes a whole program from a paste or a file. */
  receiveProgram(text: string, language = languageOf(text)): void {
    const source = text.replace(/\r\n?/g, "\n");
    if (source.length > LONGEST_PROGRAM) {
      this.say({ kind: "too-long" });
      return;
    }
    if (language) this.chooseLanguage(language);
    if (source !== this.draft.source) {
      this.draft.replace(source);
      this.check.reset();
    }
    focusNextControl(true);
  }

  /** Shows the program and the verdict of a Java tester's report, on the page of its task. */
  receiveReport(text: string): void {
    const tested = readReport(text);
    if (!tested) {
      this.say({ kind: "damaged-report" });
      return;
    }
    const isHere = tested.task === this.subject.task && !this.subject.review;
    const taskPage = isHere ? this : this.openPageOf(tested.task);
    const source = tested.source.replace(/\r\n?/g, "\n");
    taskPage?.receiveProgram(source, "java");
    taskPage?.check.finish(tested.result, source);
  }

  /** Follows pasted `push` and `pop` lines on the board that is shown, or else on that of Explore. */
  receiveLog(text: string): void {
    const { state } = this.check;
    const isFailureShown = this.pane.tab !== "task" && this.notice?.kind !== "pasted-log";
    if (isFailureShown && state.name === "finished" && state.result.kind === "judged" && state.result.report.failure) {
      const log = logOfFailure(state.result.task, state.result.report, text);
      if (log) this.check.finish({ ...state.result, log }, state.source);
      else this.say({ kind: "foreign-log" });
      return;
    }
    const evidence = this.#evidenceOfLog(text);
    if (evidence) this.pane.showEvidence(evidence);
    this.say({ kind: evidence ? "pasted-log" : "foreign-log" });
  }

  editInput(text: string): void {
    const { task } = this;
    if (task === null) return;
    this.input = new TaskInput(task, text);
    // While an input is half typed, the last picture stays.
    if (this.input.solution) this.pane.showExample(task, this.input.picture);
    this.page.changed();
  }

  /** Takes a whole input from a paste or a file. */
  receiveInput(text: string): void {
    this.editInput(text.replace(/\r\n?/g, "\n"));
    this.pane.choose("task");
    this.linkInput();
    revealInput();
  }

  showCase(index: number): void {
    if (!this.input) return;
    this.input.case = index;
    this.pane.showExample(this.input.task, this.input.picture);
  }

  /** Puts the input into the address, so that it can be passed on and outlasts a reload. */
  linkInput(): void {
    const { input, subject } = this;
    if (!input || subject.task === null || subject.review) return;
    const isLinked = input.text !== TaskInput.example(input.task) && input.text.length <= LONGEST_INPUT_IN_ADDRESS;
    this.page.open("practice", writeDetail({ id: subject.id, input: isLinked ? input.text : undefined }), {
      replaces: true,
    });
  }

  /** Runs all of the task's tests, or else watches the program on one input. */
  run(given?: GivenInput): void {
    const { source, chosenTask } = this.draft;
    if (source.trim() === "") this.say({ kind: "empty" });
    else if (source.length > LONGEST_PROGRAM) this.say({ kind: "too-long" });
    else if (isLog(source)) this.receiveLog(source);
    else {
      const task = given ? this.task : (this.subject.task ?? chosenTask);
      this.draft.bindChoice();
      this.pane.pause();
      this.check.start({ source, language: languageOf(source) ?? this.language, task, given });
    }
  }

  unfoldByHand(isUnfolded: boolean): void {
    const stored = handChecks.get(this.subject.id);
    const task = this.subject.task ?? this.draft.chosenTask ?? stored?.task ?? this.task ?? this.#taskOfExplored();
    const rounds = stored?.task === task ? stored : { task, given: null, runs: [], source: "" };
    this.byHand = isUnfolded ? new HandCheck(rounds) : null;
    if (this.byHand?.result && this.check.state.name === "idle") this.check.finish(this.byHand.result, rounds.source);
    this.page.changed();
  }

  /** Brings the check by hand to these rounds. */
  enterRounds(rounds: Rounds): void {
    const { source } = this.draft;
    this.byHand = new HandCheck({ ...rounds, source });
    if (!this.subject.review) handChecks.put(this.subject.id, this.byHand.rounds);
    if (this.byHand.result) this.check.finish(this.byHand.result, source);
    else this.check.reset();
  }

  /** Lets the page of a task open on a program that was checked as that task, unless it has another. */
  #handOver(task: string, source: string): void {
    const language = LANGUAGES.find((known) => known === languageOf(source));
    if (!language || !isBuiltIn(task)) return;
    const draft = this.#draftIn(language, { id: task, task });
    if (draft.isUntouched || isSameProgram(draft.source, source)) draft.replace(source);
    preferredLanguage.set(language);
  }

  #draftIn(language: ProgramLanguage, { id, task } = this.subject): Draft {
    if (task === null) return new Draft(id);
    return new Draft(`${id}:${language}`, starter(task, language, practiceWords(this.page.language).searchHere) ?? "");
  }

  #newCheck(): CheckState {
    return new CheckState(this.draft.id, (state) => {
      this.notice = null;
      if (state.name === "running") return this.page.changed();
      this.#showResult();
      if (state.name === "finished") this.#afterFinish(state);
    });
  }

  #afterFinish({ result, source }: Extract<State, { name: "finished" }>): void {
    const { id, task, review } = this.subject;
    revealVerdict();
    if (review) return;
    if (result.kind === "judged" && !result.given) recordCheck(task === null ? result.task : id, isPass(result));
    if (task === null && result.kind === "judged") this.#handOver(result.task, source);
    const cannotRun = result.kind === "not-runnable" || (result.kind === "no-runtime" && result.reason === "broken");
    if (!cannotRun) return;
    // For Java the tester is the better way, once its task is known.
    if (result.language === "java" && this.task !== null && !this.byHand) return;
    // The outputs of an earlier program say nothing of this one.
    const stored = handChecks.get(id);
    if (stored?.source && stored.source !== source) handChecks.put(id, { ...stored, runs: [], source });
    this.unfoldByHand(true);
  }

  /** Brings the input and the board in line with the task and the result. */
  #showResult(): void {
    const { task, pane } = this;
    const { result } = this.check;
    if (task !== (this.input?.task ?? null)) {
      this.input = task === null ? null : new TaskInput(task);
      if (this.input) pane.showExample(this.input.task, this.input.picture);
      else pane.clear();
    }
    this.#offerDownload(result);
    const evidence = this.#evidenceOf(result);
    if (evidence || failureOf(result)) pane.showEvidence(evidence);
    else pane.dropEvidence();
    this.page.changed();
  }

  /** One that is done stays, since it may have to say that it could not be kept. */
  #offerDownload(result: Result | null): void {
    const isMissing = result?.kind === "no-runtime" && result.reason === "missing";
    const runtime = isMissing ? runnerFor(result.language)?.runtime : null;
    const { download } = this;
    if (download?.state.name === "done" ? !runtime : download?.runtime === runtime) return;
    download?.cancel();
    this.download = runtime ? new Download(runtime, () => this.page.changed()) : null;
  }

  #evidenceOf(result: Result | null): Evidence | null {
    if (result?.kind !== "judged") return null;
    const { task, report, log, given } = result;
    const lines = (): string[] => (this.isResultFresh ? this.draft.source.trimEnd().split("\n") : []);
    let picture = report.failure?.picture;
    if (!report.failure && given) picture = new TaskInput(task, given.text).solution?.cases[given.case]?.picture;
    return picture ? { task, picture, log, marks: report.failure?.marks ?? [], lines } : null;
  }

  #evidenceOfLog(text: string): Evidence | null {
    const { input, explored } = this;
    const nothingMore = { marks: [], lines: () => [] };
    if (input?.picture && this.subject.task !== null) {
      const log = logOfRightRun(input.task, { text: input.text, case: input.case }, text);
      return log && { task: input.task, picture: input.picture, log, ...nothingMore };
    }
    const log = explored && logOfBoard(explored, text);
    if (!explored || !log) return null;
    const picture = { problem: explored, regions: false, zeroOne: false, goals: [], floors: null, rival: [] };
    return { task: null, picture, log, ...nothingMore };
  }

  /** The first task that has boards like the one in Explore. */
  #taskOfExplored(): string {
    const formats = this.explored ? writeProblem(this.explored).map(({ format }) => format) : [];
    return formats.find(isBuiltIn) ?? "knight";
  }
}
