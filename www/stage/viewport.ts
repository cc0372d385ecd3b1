import { kindOf } from "../boards";
import type { Square } from "../engine/wasm";
import { layoutOf, wantsLayers } from "../model/frame";
import { type AwakeStore, isAwake, type Store } from "../model/store";
import { type Figure, isSmallChange } from "../scene/graph/figure";
import { type Camera, FIT, type Layout } from "../scene/layout";
import type { Point } from "../scene/shapes";

/** The side at which a square's number is easy to read and the square easy to hit. */
export const COMFORTABLE = 28;

/** One layout's camera, aimed at the same place in another. Layers have more columns in a wider box. */
function carried({ camera, cols }: Layout, to: Layout): Camera {
  return { ...camera, x: (camera.x * to.cols) / cols };
}

/** Which part of the board is in view. */
export class Viewport {
  following = false;
  #camera: Camera = FIT;
  #box: [width: number, height: number, ratio: number] = [0, 0, 1];
  #hasRoom = false;
  #shape = "";
  /** The width of the board whose view this one took over. A picture made from a small preview keeps that size. */
  originalWidth = 0;
  /** The graph that was last laid out, and the camera that it came to have. */
  #shown: { figure: Figure; camera: Camera } | undefined;

  constructor(private readonly store: Store) {}

  /** It stays while the board has no room, as when something else is printed. */
  get camera(): Camera {
    return this.#camera;
  }

  /** Absent while there is no board, or no room for one. */
  get layout(): Layout | null {
    const { store } = this;
    const [width, height, ratio] = this.#box;
    if (!isAwake(store) || !this.#hasRoom) return null;
    const { problem } = store.session;
    const { figure } = kindOf(problem).geometry;
    const shape = problem.board + (figure ? "" : problem.size) + wantsLayers(store);
    const before = this.#shown?.figure === figure ? undefined : this.#shown;
    // An edit keeps the framing, so that the other nodes do not move from under the pointer.
    const isEdited = before && figure && isSmallChange(before.figure, figure);
    if (shape !== this.#shape || (before && !isEdited)) {
      this.#shape = shape;
      this.#camera = FIT;
      this.following = false;
    } else if (before) this.#camera = before.camera;
    const layout = layoutOf(store, width, height, this.#camera, ratio);
    this.#shown = figure && { figure, camera: layout.camera };
    return layout;
  }

  /** The same place stays in the middle. A board with no room keeps its view for when it has some again. */
  resize(width: number, height: number, ratio: number): void {
    this.#hasRoom = width >= 1 && height >= 1;
    if (!this.#hasRoom) return;
    const before = this.#camera.zoom > 1 && this.#box[0] !== width ? this.layout : null;
    // A graph that kept its framing through edits is fitted to the new width.
    if (this.#camera.zoom === 1 && this.#box[0] !== width) this.#camera = FIT;
    this.#box = [width, height, ratio];
    if (before) this.#camera = carried(before, this.layout ?? before);
  }

  /** Looks at the part of the board that another viewport shows. */
  imitate(other: Viewport): void {
    this.#box = other.#box;
    this.#hasRoom = other.#box[0] > 0;
    this.#shape = other.#shape;
    this.originalWidth = Math.max(other.originalWidth, other.#box[0]);
    this.#shown = undefined;
    this.following = other.following;
    this.#aim(other.#camera);
  }

  /** The same view in another box, for a picture. */
  layoutIn(store: AwakeStore, width: number, height: number, ratio: number): Layout {
    const shown = this.layout;
    const whole = layoutOf(store, width, height, FIT, ratio);
    return shown ? layoutOf(store, width, height, carried(shown, whole), ratio) : whole;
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
    this.#aim({ ...after.camera, x: before.camera.x + shift(0), y: before.camera.y + shift(1) });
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
    this.#camera = { ...layout.camera, zoom: Math.max(layout.side, side) / layout.fitSide, x: col + 0.5, y: row + 0.5 };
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
