import { clamp } from "../engine/squares";
import type { Words } from "../locales/types";
import { graphOf } from "../scene/graph/graph";
import { GraphLayout } from "../scene/graph/layout";
import { FIT, Layout } from "../scene/layout";

const SLIDE_MS = 700;
/** Of more squares than this, no eye can follow one. */
const MOST_SLIDING = 1000;

/** The movement from the board into the rows of the graph, and back. */
export class Slide {
  #last: Layout | undefined;
  #began = -Infinity;

  /** The layout at this instant of the way to `goal`, or nothing when all stands still. */
  toward(goal: Layout, words: Words, allowed: boolean): Layout | undefined {
    const now = performance.now();
    const isGraph = goal instanceof GraphLayout;
    const { width, height, ratio, geometry } = goal;
    if (this.#last?.geometry.problem !== geometry.problem) this.#began = -Infinity;
    else if (this.#last instanceof GraphLayout !== isGraph) {
      // A slide that is turned round goes back from where it is.
      this.#began = now - Math.max(0, SLIDE_MS - (now - this.#began));
    }
    this.#last = goal;
    const time = clamp((now - this.#began) / SLIDE_MS, 0, 1);
    const graph = allowed && time < 1 && geometry.squareCount <= MOST_SLIDING && graphOf(geometry.problem);
    if (!graph) return undefined;
    const eased = time * time * (3 - 2 * time);
    const slide = { board: new Layout(graph.board, width, height, FIT, ratio), share: isGraph ? eased : 1 - eased };
    return Object.assign(new GraphLayout(graph, words, width, height, FIT, ratio), { slide });
  }
}
