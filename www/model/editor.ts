import { jumpFrom, same } from "../engine/squares";
import type { Square } from "../engine/wasm";
import { withJump, withWalls } from "./edits";
import { History } from "./history";
import type { Store } from "./store";

export type Tool = "start" | "target" | "wall" | "jump";

/** What a drag does with each run of squares that it crosses. */
export type Drag = (squares: Square[]) => void;

/** Turns clicks and drags on squares into changes of the problem. */
export class Editor {
  tool: Tool = "start";
  /** The first square of a jump that awaits its second. */
  anchor: number | null = null;
  /** The text from which the last random board was made. */
  seed = "";
  readonly histories = { knight: new History(), snakes: new History() };

  constructor(private readonly store: Store) {}

  get enabled(): boolean {
    return !this.store.view.readonly && !this.store.quiz;
  }

  get history(): History {
    return this.histories[this.store.problem?.board ?? "knight"];
  }

  choose(tool: Tool): void {
    this.tool = tool;
    this.anchor = null;
    this.store.changed();
  }

  /** Makes a change, or shows why not. A search that stood at its end stays there. */
  change(make: () => unknown): boolean {
    return this.store.attempt(() => this.#open(make()));
  }

  travel(offset: -1 | 1): void {
    const problem = this.history.peek(offset);
    if (!problem || !this.enabled) return;
    this.history.move(offset);
    this.change(() => problem);
  }

  click(square: Square, tool = this.tool): void {
    const { problem } = this.store;
    if (!problem || !this.enabled) return;
    if (tool === "start" || tool === "target") {
      if (this.change(() => ({ ...problem, [tool]: square }))) this.choose(tool === "start" ? "target" : "start");
    } else if (problem.board === "knight") {
      this.#paint(square)?.([square]);
    } else if (this.anchor === null) {
      this.anchor = Number(square) || null;
      this.store.changed();
    } else {
      const from = this.anchor;
      this.choose("jump");
      if (from !== square) this.change(() => withJump(problem, from, [from, square]));
    }
  }

  /** Deletes the jump that starts, or else ends, on a square. */
  deleteJump(square: Square | null): void {
    const { problem } = this.store;
    const jump = this.jumpAt(square);
    if (problem?.board !== "snakes" || !jump || !this.enabled) return;
    this.anchor = null;
    this.change(() => withJump(problem, jump[0], null));
  }

  /** What dragging from a square would do, if anything. `marker` is the one under the pointer. */
  grab(square: Square, marker: "start" | "target" | null): Drag | null {
    const { problem } = this.store;
    if (!problem || !this.enabled) return null;
    if (problem.board === "snakes" && this.tool === "jump" && (!marker || this.jumpAt(square))) {
      const jump = this.jumpAt(square);
      const movesStart = jump?.[0] === square;
      const fixed = jump ? jump[movesStart ? 1 : 0] : square;
      return this.#stroke((squares) => {
        const end = squares.at(-1);
        return end === fixed ? problem : withJump(problem, jump?.[0] ?? null, movesStart ? [end, fixed] : [fixed, end]);
      });
    }
    if (marker) return this.#stroke((squares) => ({ ...problem, [marker]: squares.at(-1) }));
    return this.tool === "wall" ? this.#paint(square) : null;
  }

  jumpAt(square: Square | null): [number, number] | undefined {
    const { problem } = this.store;
    return problem?.board === "snakes"
      ? (jumpFrom(problem, square) ?? problem.jumps.find(([, to]) => to === square))
      : undefined;
  }

  #open(problem: unknown, amend = false): void {
    this.store.open(problem, this.store.clock?.atEnd ? "end" : "layer:0", amend);
  }

  #paint(first: Square): Drag | null {
    const { problem } = this.store;
    if (problem?.board !== "knight" || same(first, problem.start) || same(first, problem.target)) return null;
    const build = withWalls(problem, [first], true).walls !== problem.walls;
    let painted = problem;
    return this.#stroke((squares) => {
      painted = withWalls(painted, [first, ...squares], build);
      return painted;
    });
  }

  /** A drag that is one step of undo, and passes quietly over squares that would be refused. */
  #stroke(make: (squares: Square[]) => unknown): Drag {
    const before = this.history.peek(0);
    let mine = this.store.problem;
    return (squares) => {
      // A link, a paste or an undo may have put another board under the pointer.
      if (this.store.problem !== mine || !this.enabled) return;
      this.anchor = null;
      this.store.attempt(() => this.#open(make(squares), this.history.peek(0) !== before), true);
      mine = this.store.problem;
    };
  }
}
