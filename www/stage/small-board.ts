import { kindOf } from "../boards";
import type { Square } from "../engine/wasm";
import type { Store } from "../model/store";
import { boardLayout } from "../scene/board-layout";
import { drawScene } from "../scene/canvas";
import type { Pointing, Snapshot } from "../scene/drawing";
import { FIT, type Layout } from "../scene/layout";
import type { Palette } from "../scene/palette";
import { boardScene } from "../scene/scene";

/** As in `aids.css`. */
const SIDE = 170;

/** The board beside its layers. Pointing at a square here points at its node. */
export class SmallBoard {
  readonly canvas = document.createElement("canvas");
  #layout: Layout | undefined;

  constructor(store: Store) {
    const { canvas } = this;
    const under = (event: MouseEvent): Square | null =>
      this.#layout?.squareUnder([event.offsetX, event.offsetY]) ?? null;
    canvas.addEventListener("pointermove", (event) => store.attention.set({ pointed: under(event) }));
    canvas.addEventListener("pointerleave", () => store.attention.set({ pointed: null }));
    canvas.addEventListener("click", (event) => {
      const square = under(event);
      if (square !== null) store.mode?.click(square);
    });
  }

  draw(snapshot: Snapshot, palette: Palette, pointing: Pointing, ratio: number): void {
    if (!this.canvas.isConnected) return;
    this.#layout = boardLayout(kindOf(snapshot.problem).geometry, SIDE, SIDE, FIT, ratio, false);
    drawScene(this.canvas, boardScene({ ...snapshot, move: null }, this.#layout, palette, pointing), ratio);
  }
}
