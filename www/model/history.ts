import type { Setup } from "../engine/wasm";

const LONGEST = 200;

/** The states of one kind of board, for undo and redo. */
export class History {
  #states: Setup[] = [];
  #index = -1;

  /** `amend` replaces the newest state, so that a whole drag is one step. */
  record(problem: Setup, amend: boolean): void {
    if (JSON.stringify(problem) === JSON.stringify(this.peek(0))) return;
    this.#states = [...this.#states.slice(0, this.#index + (amend ? 0 : 1)), problem].slice(-LONGEST);
    this.#index = this.#states.length - 1;
  }

  peek(offset: -1 | 0 | 1): Setup | undefined {
    return this.#states[this.#index + offset];
  }

  move(offset: -1 | 1): void {
    if (this.peek(offset)) this.#index += offset;
  }
}
