import { clamp } from "../engine/squares";
import { guardedQuietly } from "../engine/traps";
import type { View } from "../engine/wasm";
import { step } from "./clock";
import { START } from "./document";
import type { Mode } from "./mode";
import { type Annotated, notedTicks } from "./notes";

/** How long a loop stays on its last frame, and on a step with a note. */
const LOOP_REST_MS = 2200;

/** What playing needs of a board. */
export interface Played extends Annotated {
  readonly mode: Mode | null;
  readonly visible: boolean;
  configure(changes: Partial<View>): void;
  changed(): void;
}

/** Steps a board in time. It runs only while it is playing and on screen. */
export class Playback {
  playing = false;
  #request = 0;
  #last = 0;
  #stepsDue = 0;

  constructor(private readonly board: Played) {}

  /** Steps a second. */
  get speed(): number {
    return this.board.view.speed ?? this.#usualSpeed;
  }

  /** The speed as a multiple of the usual one. It is kept in the document, so that links and snippets carry it. */
  get pace(): number {
    return Number((this.speed / this.#usualSpeed).toPrecision(2));
  }

  set pace(pace: number) {
    this.board.configure({ speed: pace === 1 ? null : Number((this.#usualSpeed * pace).toPrecision(4)) });
  }

  /** All layers take about eight seconds, and none less than is easy to follow. */
  get #usualSpeed(): number {
    const { view, session } = this.board;
    return view.grain === "layer" ? Math.max(1, (session?.extent.layers ?? 0) / 8) : 2;
  }

  play(): void {
    const { clock, view, mode } = this.board;
    if (!clock || !mode?.isSteppable || this.playing) return;
    this.playing = true;
    // From the middle, the first step comes at once; from the end, the first frame is shown first.
    this.#stepsDue = this.#atLast() || this.#beforeLoop() ? 0 : 0.8;
    if (this.#stepsDue === 0) clock.seek(view.loop?.[0] ?? START);
    this.resume();
    this.board.changed();
  }

  pause(): void {
    if (!this.playing) return;
    this.playing = false;
    this.resume();
    this.board.changed();
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play();
  }

  /** Starts or stops the frame loop to match the present state. */
  resume(): void {
    cancelAnimationFrame(this.#request);
    this.#last = performance.now();
    if (!this.playing || !this.board.visible) return;
    this.#request = requestAnimationFrame(() => guardedQuietly(() => this.#advance()));
  }

  #loopTick(end: 0 | 1): number | undefined {
    const position = this.board.view.loop?.[end];
    return position === undefined || position === "end" ? undefined : this.board.clock?.tickOf(position);
  }

  #beforeLoop(): boolean {
    return (this.board.clock?.tick ?? 0) < (this.#loopTick(0) ?? 0);
  }

  #atLast(): boolean {
    const { clock } = this.board;
    return !clock || clock.atEnd || clock.tick >= (this.#loopTick(1) ?? Infinity);
  }

  #advance(): void {
    const { clock, view } = this.board;
    // A hidden tab gets no frames, and must not make up for them afterwards.
    const elapsed = clamp(performance.now() - this.#last, 0, 250);
    if (clock && !clock.travelling) {
      const resting = view.loop && this.#atLast();
      const noted = notedTicks(this.board);
      const isHeld = view.loop && (clock.atEnd || noted.includes(clock.tick));
      this.#stepsDue += elapsed / Math.max(1000 / this.speed, isHeld ? LOOP_REST_MS : 0);
      const steps = Math.min(Math.floor(this.#stepsDue), 1e9);
      this.#stepsDue %= 1;
      if (steps > 0 && resting) clock.seek(view.loop?.[0] ?? START);
      else if (steps > 0) {
        const next = noted.find((tick) => tick > clock.tick) ?? Infinity;
        step(clock, view.grain, steps);
        if (clock.tick >= next) {
          clock.seek({ move: next });
          // Nobody may be there to start a loop again.
          if (!view.loop) this.pause();
        }
        if (view.loop && this.#atLast()) clock.seek(view.loop[1]);
      }
    }
    if (!view.loop && this.#atLast()) this.pause();
    else this.resume();
  }
}
