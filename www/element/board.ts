import { kindOf } from "../boards";
import { guarded } from "../engine/traps";
import type { Frame, Grain, PositionText, Problem, ProblemInput, Solution, Square } from "../engine/types";
import { codedError, expandProblem, readPosition } from "../engine/wasm";
import { exportPicture } from "../export";
import { type Clock, positionText, step, stepBack } from "../model/clock";
import { type AwakeStore, isAwake, type Store } from "../model/store";
import { BoardBase } from "./base";
import { type Controller, controllerOf } from "./controller";
import { flagOrValue, setFlag } from "./flags";
import { paletteOf } from "./shell";

const NO_PROBLEM = "This board has no problem to show.";

/** `<bfs-board>`: a board that shows breadth-first search. */
export class BfsBoard extends BoardBase {
  readonly #controller: Controller = controllerOf(this);

  /** Resolves once the present attributes are accepted or refused. Reading it wakes a board that is off screen. */
  get ready(): Promise<void> {
    return Promise.resolve().then(() => {
      this.#controller.wake();
      this.#controller.render();
    });
  }

  /** The problem with its defaults filled in, or `null` until one is accepted. A refused one fires `bfs-error`. */
  get problem(): Problem | null {
    const problem = this.#ifAwake()?.problem;
    return problem ? expandProblem(problem) : null;
  }

  set problem(problem: ProblemInput | null) {
    this.#controller.wake(problem);
  }

  /** Whether it plays while on screen. */
  get autoplay(): boolean {
    return this.hasAttribute("autoplay");
  }

  set autoplay(value: boolean | string | null | undefined) {
    setFlag(this, "autoplay", value);
  }

  /** Whether the reader can only step. */
  get readonly(): boolean {
    return this.hasAttribute("readonly");
  }

  set readonly(value: boolean | string | null | undefined) {
    setFlag(this, "readonly", value);
  }

  /** Whether playing repeats, or the range that it repeats. */
  get loop(): boolean | string {
    return flagOrValue(this, "loop");
  }

  set loop(value: boolean | string | null | undefined) {
    setFlag(this, "loop", value);
  }

  /** Whether it asks questions, or their kind. */
  get quiz(): boolean | string {
    return flagOrValue(this, "quiz");
  }

  set quiz(value: boolean | string | null | undefined) {
    setFlag(this, "quiz", value);
  }

  /** The frame at the present tick, or `null` until a problem is accepted. */
  get frame(): Frame | null {
    return guarded(() => this.#ifAwake()?.session?.frame() ?? null);
  }

  /** Where it stands, as `seek` takes it, or `null` until a problem is accepted. A comparison may stand past the last frame. */
  get position(): PositionText | null {
    const store = this.#ifAwake();
    return store?.problem ? positionText(store.position) : null;
  }

  /** The distance and one shortest path. */
  result(): Solution {
    return guarded(() => this.#awake().session.result());
  }

  /** Goes to the next stop of a grain, by default the board's own. */
  step(grain?: Grain): Frame {
    return this.#move((clock, { view }) => step(clock, grain ?? view.grain));
  }

  /** Goes to the stop before, of a grain that is by default the board's own. */
  back(grain?: Grain): Frame {
    return this.#move((clock, { view }) => stepBack(clock, grain ?? view.grain));
  }

  seek(position: PositionText): Frame {
    return this.#move((clock) => clock.seek(readPosition(position)));
  }

  play(): void {
    this.#controller.wake()?.playback.play();
  }

  pause(): void {
    this.#controller.wake()?.playback.pause();
  }

  /** Where a square is, in viewport coordinates; `null` if it is not on the board, or the board is not shown. */
  squareRect(square: Square): DOMRect | null {
    const problem = this.#controller.wake()?.problem;
    if (!problem || ![square].flat().every(Number.isInteger)) return null;
    const { squareAt, placeOf } = kindOf(problem).geometry;
    if (String(squareAt(placeOf(square))) !== String(square)) return null;
    this.#controller.render();
    return this.#controller.stage?.rectOf(square) ?? null;
  }

  /** This frame as a picture, or the whole run as a GIF. */
  async export(format: "svg" | "png" | "gif"): Promise<Blob> {
    this.#controller.wake();
    this.#controller.render();
    const store = this.#awake();
    store.mode.settle();
    const { shadow, stage } = this.#controller;
    if (!stage) throw codedError("no-problem", NO_PROBLEM);
    // Drawing brings a view that follows the search up to date.
    stage.draw();
    const captions = store.view.panels.includes("caption");
    return exportPicture(format, { store, viewport: stage.viewport }, { palette: paletteOf(shadow), captions });
  }

  #ifAwake(): Store | null {
    return this.#controller.store && this.#controller.wake();
  }

  #awake(): AwakeStore {
    const store = this.#controller.wake();
    if (isAwake(store)) return store;
    const { failure, stoppedBy } = this.#controller;
    throw failure ?? stoppedBy ?? store?.refusal ?? codedError("no-problem", NO_PROBLEM);
  }

  #move(action: (clock: Clock, store: Store) => void): Frame {
    const store = this.#awake();
    const frame = guarded(() => {
      store.session.settle();
      store.move((clock) => action(clock, store));
      return store.session.frame();
    });
    this.#controller.fireEvents();
    return frame;
  }
}
