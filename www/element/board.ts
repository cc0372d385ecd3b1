import type { Frame, Grain, Position, Problem, ProblemInput, Solution, Square } from "../engine/types";
import { codedError, expandProblem } from "../engine/wasm";
import { exportPicture } from "../export";
import type { Clock, Session } from "../model/session";
import type { Store } from "../model/store";
import { placeOf, squareAt } from "../scene/layout";
import { ATTRIBUTES } from "./attributes";
import { Controller } from "./controller";
import { paletteOf } from "./shadow";

/** So that a server may import the module without a DOM. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** `<bfs-board>`: a board that shows breadth-first search. */
export class BfsBoard extends Base {
  /** @internal */
  static readonly observedAttributes = ATTRIBUTES;
  readonly #controller = new Controller(this);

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

  /** The frame at the present tick, or `null` until a problem is accepted. */
  get frame(): Frame | null {
    return this.#ifAwake()?.session ? this.#frame() : null;
  }

  /** The distance and one shortest path. */
  result(): Solution {
    return this.#awake().session.run.result();
  }

  /** Goes to the next stop of a grain, by default the board's own. */
  step(grain?: Grain): Frame {
    return this.#move((clock, { view }) => clock.step(grain ?? view.grain));
  }

  /** Goes to the stop before, of a grain that is by default the board's own. */
  back(grain?: Grain): Frame {
    return this.#move((clock, { view }) => clock.back(grain ?? view.grain));
  }

  seek(position: Position): Frame {
    return this.#move((clock) => clock.seek(position));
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
    if (String(squareAt(problem, placeOf(problem, square))) !== String(square)) return null;
    this.#controller.render();
    return this.#controller.stage?.rectOf(square) ?? null;
  }

  /** This frame as a picture, or the whole run as a GIF. */
  async export(format: "svg" | "png" | "gif"): Promise<Blob> {
    this.#controller.wake();
    this.#controller.render();
    const { store, session } = this.#awake();
    store.settle();
    const palette = paletteOf(this.#controller.shadow);
    return exportPicture(format, store, session, { palette, captions: store.view.panels.includes("caption") });
  }

  /** @internal */
  connectedCallback(): void {
    // A problem that was set before the element was defined hides the setter.
    if (Object.hasOwn(this, "problem")) {
      const { problem } = this;
      Reflect.deleteProperty(this, "problem");
      this.problem = problem;
    }
    this.#controller.connect();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#controller.disconnect();
  }

  /** @internal */
  attributeChangedCallback(name: string): void {
    this.#controller.attributesChanged([name]);
  }

  #ifAwake(): Store | null {
    return this.#controller.store && this.#controller.wake();
  }

  #awake(): { store: Store; session: Session } {
    const store = this.#controller.wake();
    if (store?.session) return { store, session: store.session };
    throw this.#controller.failure ?? store?.refusal ?? codedError("no-problem", "This board has no problem to show.");
  }

  #frame(): Frame {
    const { session } = this.#awake();
    session.settle();
    return session.run.frame(session.tick);
  }

  #move(action: (clock: Clock, store: Store) => void): Frame {
    const { store, session } = this.#awake();
    session.settle();
    store.move((clock) => action(clock, store));
    const frame = this.#frame();
    this.#controller.tell();
    return frame;
  }
}
