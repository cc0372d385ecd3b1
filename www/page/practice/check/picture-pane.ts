// The board on a task's page. It is Practice's own, so that the board in Explore stays as the user left it.
import { showAsFloors } from "../../../boards/graph/floors";
import { controllerOf } from "../../../element/controller";
import { range } from "../../../engine/squares";
import {
  checkProblem,
  checkView,
  type Panel,
  type Picture,
  type Position,
  type Setup,
  type VariantName,
} from "../../../engine/wasm";
import { START } from "../../../model/document";
import type { ModeMaker, Store } from "../../../model/store";
import { VariantMode } from "../../../modes/variants/mode";
import type { Snapshot } from "../../../scene/drawing";
import type { Page } from "../../common/feature";
import type { Blame, QueueLog } from "../../common/programs/queue-log";
import type { Failure } from "../../common/programs/result";
import { coordinatesOf } from "../../common/programs/verdict";
import { verdictWords } from "../../common/programs/words";
import { practiceWords } from "../words";
import { OnPicture } from "./on-picture";
import type { Side, Watching } from "./watching";

/** A picture, and what a program did on it. */
export interface Evidence {
  task: string | null;
  picture: Picture;
  log: QueueLog | null;
  /** Where the program's output differs from the answer. */
  marks: Failure["marks"];
  /** The lines of the program, for as long as those in the box are the ones that the log counts. */
  lines(): string[];
}

/** `task` is the statement, with the right search on the task's input. */
export type Tab = "task" | Side;

/** The queue and the code beside the board are the student's. */
const PANELS: Panel[] = ["controls", "timeline", "caption"];

/** A task's right search, where that is not the plain one. Beside the plain one it would be too small to read. */
class VariantAlone extends VariantMode {
  override snapshots(): Snapshot[] {
    return super.snapshots().slice(-1);
  }

  override titles(): string[] {
    return [];
  }
}

function variantFor({ regions, zeroOne }: Picture): VariantName | null {
  if (regions) return "regions";
  return zeroOne ? "zero-one" : null;
}

export class PicturePane {
  readonly board = document.createElement("bfs-board");
  tab: Tab = "task";
  evidence: Evidence | null = null;
  /** The step that the evidence blames. */
  step: Blame | null = null;
  readonly #controller = controllerOf(this.board);
  #example: Evidence | null = null;
  /** What the board holds. */
  #shown: Evidence | null = null;

  constructor(private readonly page: Page) {
    this.board.lang = page.language;
    this.board.hidden = true;
    // The lit line and the queue beside the board follow each step.
    this.#controller.afterRender = () => page.changed();
  }

  get isShown(): boolean {
    return this.#shown !== null;
  }

  get mode(): Watching | null {
    const mode = this.#shown && this.#controller.store?.mode;
    return mode instanceof OnPicture ? mode : null;
  }

  /** Plays the right search on the task's input. With no picture, the board goes. */
  showExample(task: string, picture: Picture | null): void {
    this.#example = picture && { task, picture, log: null, marks: [], lines: () => [] };
    this.choose("task");
  }

  /** With none, the board goes: one that is left from before would be taken for the failing one. */
  showEvidence(evidence: Evidence | null): void {
    this.#setEvidence(evidence);
    this.choose(evidence?.log?.hasSearch ? "theirs" : "right");
  }

  dropEvidence(): void {
    this.#setEvidence(null);
    if (this.tab !== "task") this.choose("task");
  }

  /** The titles of floors belong to the loaded board, so another language loads it again. */
  followLanguage(): void {
    if (this.board.lang === this.page.language) return;
    this.board.lang = this.page.language;
    if (!this.#shown?.picture.floors) return;
    this.#shown = null;
    this.choose(this.tab);
  }

  pause(): void {
    this.#controller.store?.playback.pause();
  }

  clear(): void {
    this.#example = null;
    this.#setEvidence(null);
    this.choose("task");
  }

  /** A search with a step to blame opens on it, and the right one of a failure on its end. Any other plays. */
  choose(tab: Tab): void {
    this.tab = tab;
    const evidence = tab === "task" ? this.#example : this.evidence;
    const store = this.#load(evidence);
    this.page.changed();
    if (!store || !evidence) return;
    const { page } = this;
    const { log, lines } = evidence;
    const side = tab === "task" ? "right" : tab;
    const step = side === "right" ? null : this.step;
    const plays = tab === "task" || (side === "theirs" && log?.symptom === null);
    const watch = { log, side, lines, words: () => verdictWords(page.language, store.words) };
    const words = () => practiceWords(page.language);
    store.configure({ grain: side === "right" ? "layer" : "move" });
    let position: Position = plays ? START : "end";
    if (step && !plays) position = { move: step.tick };
    const variant = side === "right" ? variantFor(evidence.picture) : null;
    const mode: ModeMaker = (store, session) =>
      variant ? new VariantAlone(store, session, variant) : new OnPicture(store, session, watch, evidence, words);
    store.enter(mode, position);
    if (plays && !matchMedia("(prefers-reduced-motion: reduce)").matches) store.playback.play();
  }

  #setEvidence(evidence: Evidence | null): void {
    this.evidence = evidence;
    const step = evidence?.log?.step ?? null;
    this.step = step?.rule === "slow-line" ? null : step;
  }

  #load(evidence: Evidence | null): Store | null {
    const controller = this.#controller;
    this.pause();
    if (!evidence) controller.store?.sleep();
    else if (evidence !== this.#shown || !controller.store?.session) {
      const view = { ...checkView({ coordinates: coordinatesOf(evidence.task) }), readonly: true, panels: PANELS };
      controller.show({ problem: this.#problemOf(evidence.picture), view });
      controller.stage?.viewport.fit();
    }
    const { store } = controller;
    this.#shown = store?.session ? evidence : null;
    if (store) store.standalone = true;
    this.board.hidden = !this.#shown;
    return this.#shown && store;
  }

  #problemOf({ problem: given, floors }: Picture): Setup {
    const problem = checkProblem(given);
    if (floors && problem.board === "graph") {
      const titles = range(floors.count).map(practiceWords(this.page.language).picture.floors[floors.kind]);
      showAsFloors(problem, { ...floors, titles });
    }
    return problem;
  }
}
