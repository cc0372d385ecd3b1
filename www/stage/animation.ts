import { kindOf } from "../boards";
import { clamp } from "../engine/squares";
import { FRONTIER_READ, type Session } from "../model/session";
import type { Motion } from "../scene/drawing";

/** A path longer than this is a blur when walked, so it simply appears. */
const LONGEST_WALK = 2000;
const CHEER_MS = 800;

/** The short movement that explains a step: new squares grow out of their parents, and at the end the piece walks. */
export class Animation {
  #session: Session | null = null;
  #tick = 0;
  #visited = 1;
  #began = 0;
  #arrivals: Motion["arrivals"] = [];
  #growMs = 0;
  #walkMs = 0;
  /** Absent while there is nothing to cheer. */
  #cheerBegan: number | undefined;

  /** The motion at this instant, or nothing when all stands still. `stepMs` is the time until the next step. */
  at(session: Session, allowed: boolean, stepMs: number, isCheering: boolean): Motion | undefined {
    const now = performance.now();
    this.#cheerBegan = isCheering ? (this.#cheerBegan ?? now) : undefined;
    const cheered = Math.min(1, (now - (this.#cheerBegan ?? -Infinity)) / CHEER_MS);
    if (session !== this.#session || session.tick !== this.#tick) {
      // A new problem shows at once, so that the path keeps up with a dragged marker.
      this.#plan(session, session === this.#session && session.tick > this.#tick, stepMs);
      this.#session = session;
      this.#tick = session.tick;
      this.#visited = session.moment.enqueues;
      this.#began = now;
    }
    const share = (duration: number): number => (duration > 0 ? clamp((now - this.#began) / duration, 0, 1) : 1);
    const grown = share(this.#growMs);
    const walked = share(this.#walkMs);
    if (!allowed || grown + walked + cheered === 3) return undefined;
    return { arrivals: this.#arrivals, grown: 1 - (1 - grown) ** 2, walked, cheered };
  }

  #plan(session: Session, isForward: boolean, stepMs: number): void {
    const { enqueues: visited, done } = session.moment;
    const isOneStep = this.#visited >= session.frontier.start && visited - this.#visited <= FRONTIER_READ;
    this.#arrivals = isForward && isOneStep && !done && stepMs > 100 ? session.arrivals(this.#visited, visited) : [];
    const natural = this.#arrivals.some(({ via }) => via !== null) ? 750 : 320;
    this.#growMs = this.#arrivals.length > 0 ? Math.min(natural, stepMs * 0.8) : 0;
    const moves = session.path.length - 1;
    const { moveMs } = kindOf(session.problem).decoration;
    this.#walkMs = isForward && moves <= LONGEST_WALK ? Math.min(moves * moveMs, 1800) : 0;
  }
}
