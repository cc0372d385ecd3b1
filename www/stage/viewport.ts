import type { Square } from "../engine/wasm";
import { layoutOf, wantsLayers } from "../model/frame";
import { isAwake, type Store } from "../model/store";
import { type Camera, FIT, type Layout } from "../scene/layout";
import type { Point } from "../scene/shapes";

/** The side at which a square's number is easy to read and the square easy to hit. */
export const COMFORTABLE = 28;

/** Which part of the board is in view. */
export class Viewport {
  following = false;
  #camera: Camera = FIT;
  #box: [width: number, height: number, ratio: number] = [0, 0, 1];
  #shape = "";

  constructor(private readonly store: Store) {}

  /** Absent while there is no board, or no room for one. */
  get layout(): Layout | null {
    const { store } = this;
    const [width, height, ratio] = this.#box;
    if (!isAwake(store) || width < 1 || height < 1) return null;
    const { problem } = store.session;
    const shape = problem.board + problem.size + wantsLayers(store);
    if (shape !== this.#shape) {
      this.#shape = shape;
      this.#camera = FIT;
      this.following = false;
    }
    return layoutOf(store, width, height, this.#camera, ratio);
  }

  resize(width: number, height: number, ratio: number): void {
    this.#box = [width, height, ratio];
  }

  /** Looks at the part of the board that another viewport shows. */
  imitate(other: Viewport): void {
    this.#box = other.#box;
    this.#shape = other.#shape;
    this.following = other.following;
    this.#aim(other.#camera);
  }

  fit(): void {
    this.following = false;
    this.#aim(FIT);
  }

  /** Zooms about a point of the box, which stays where it is. */
  zoom(factor: number, about?: Point): void {
    const before = this.layout;
    if (!before) return;
    this.#camera = { ...before.camera, zoom: before.camera.zoom * factor };
    const after = this.layout ?? before;
    const shift = (axis: 0 | 1): number =>
      ((about ?? before.middle)[axis] - before.middle[axis]) * (1 / before.side - 1 / after.side);
    this.#aim({ zoom: after.camera.zoom, x: before.camera.x + shift(0), y: before.camera.y + shift(1) });
  }

  pan(dx: number, dy: number): void {
    const { layout } = this;
    if (!layout) return;
    const { camera, side } = layout;
    this.following = false;
    this.#aim({ ...camera, x: camera.x - dx / side, y: camera.y - dy / side });
  }

  /** Brings a square into view, at least `side` large, with `room` squares of margin where the view has it. */
  reveal(square: Square, side = 0, room = 1): void {
    const { layout } = this;
    if (!layout) return;
    const margin = Math.min(room * layout.side, layout.view.width / 3, layout.view.height / 3);
    if (layout.side >= side && layout.shows(layout.centre(square), -margin)) return;
    const [row, col] = layout.geometry.placeOf(square);
    this.#camera = { zoom: Math.max(layout.side, side) / layout.fitSide, x: col + 0.5, y: row + 0.5 };
  }

  toggleFollowing(): void {
    this.following = !this.following;
    if (this.following) this.follow(this.layout?.camera.zoom === 1 ? COMFORTABLE : 0);
    this.store.changed();
  }

  /** Keeps the search in view. */
  follow(side = 0): void {
    const { mode } = this.store;
    if (mode) this.reveal(mode.leadingSquare(), side, 1000);
  }

  #aim(camera: Camera): void {
    this.#camera = camera;
    this.store.changed();
  }
}
