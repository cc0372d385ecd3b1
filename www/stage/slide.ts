import { kindOf } from "../boards";
import { clamp } from "../engine/squares";
import type { Words } from "../locales/types";
import { boardLayout } from "../scene/board-layout";
import { layersOf } from "../scene/layers/layers";
import { LayersLayout } from "../scene/layers/layout";
import { FIT, type Layout } from "../scene/layout";

const SLIDE_MS = 700;
/** Of more squares than this, no eye can follow one. */
const MOST_SLIDING = 1000;

/** The movement from the board into the rows of the layers, and back. */
export class Slide {
  #last: Layout | undefined;
  #began = -Infinity;

  /** The layout at this instant of the way to `goal`, or nothing when all stands still. */
  toward(goal: Layout, words: Words, allowed: boolean): Layout | undefined {
    const now = performance.now();
    const isLayers = goal instanceof LayersLayout;
    const { width, height, ratio, geometry } = goal;
    if (this.#last?.geometry.problem !== geometry.problem) this.#began = -Infinity;
    else if (this.#last instanceof LayersLayout !== isLayers) {
      // A slide that is turned round goes back from where it is.
      this.#began = now - Math.max(0, SLIDE_MS - (now - this.#began));
    }
    this.#last = goal;
    const time = clamp((now - this.#began) / SLIDE_MS, 0, 1);
    const layers =
      allowed && time < 1 && geometry.squareCount <= MOST_SLIDING && layersOf(kindOf(geometry.problem).geometry);
    if (!layers) return undefined;
    const eased = time * time * (3 - 2 * time);
    const slide = { board: boardLayout(layers.board, width, height, FIT, ratio), share: isLayers ? eased : 1 - eased };
    return Object.assign(new LayersLayout(layers, words, width, height, FIT, ratio), { slide });
  }
}
