import type { Descent } from "../../engine/wasm";
import { Race } from "../../model/race";
import { Replay } from "../../model/replay";
import type { Session } from "../../model/session";
import { Slices } from "../../model/slices";
import type { Trace } from "../../trace";

/** How many ticks it makes between two looks at the time. */
const BUDGET = 50_000;

/** Depth-first search beside the right one. It runs to its end once, to learn its length, and then to the goal. */
export class Dive extends Race {
  readonly slices: Slices;
  /** Its queue is the stack, top first. */
  trace: Trace;
  protected otherLastTick: number | undefined;

  constructor(
    session: Session,
    private readonly descent: Descent,
    onChange: () => void,
  ) {
    super(session);
    this.trace = new Replay(session.problem, descent);
    this.slices = new Slices(
      () => this.#work(),
      () => {
        this.trace = new Replay(session.problem, descent);
        onChange();
      },
    );
  }

  free(): void {
    this.slices.paused = true;
    this.descent.free();
  }

  #work(): boolean {
    const { descent } = this;
    if (this.otherLastTick !== undefined) this.hasArrived = descent.seek(this.goal, BUDGET);
    else if (descent.seek(Infinity, BUDGET)) this.otherLastTick = descent.moment().tick;
    return this.hasArrived;
  }
}
