// Defines <bfs-board>. A second copy of the script leaves the first in charge.
import type { Grain, Problem } from "../engine/types";
import { BfsBoard } from "./board";

export type * from "../engine/public";
export { BfsBoard };

declare global {
  interface HTMLElementTagNameMap {
    "bfs-board": BfsBoard;
  }

  interface GlobalEventHandlersEventMap {
    "bfs-frame": CustomEvent<{ tick: number; layer: number; done: boolean }>;
    "bfs-grain": CustomEvent<{ grain: Grain }>;
    "bfs-problem": CustomEvent<Problem>;
    "bfs-error": CustomEvent<{ code: string; message: string }>;
    /** `quiz` is the kind of question; `right` of `asked` is the score so far. */
    "bfs-answer": CustomEvent<{ correct: boolean; quiz: string; right: number; asked: number }>;
  }
}

if (globalThis.customElements && !customElements.get("bfs-board")) customElements.define("bfs-board", BfsBoard);
