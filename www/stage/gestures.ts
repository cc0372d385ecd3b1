import type { Marker } from "../boards/editing";
import { clamp, range, same } from "../engine/squares";
import type { Square } from "../engine/wasm";
import type { Store } from "../model/store";
import { GraphLayout } from "../scene/graph/layout";
import { LayersLayout } from "../scene/layers/layout";
import type { Layout } from "../scene/layout";
import { SMALLEST_MARKER } from "../scene/pieces";
import { between, type Point, span } from "../scene/shapes";
import { clickToDraw, drawingOn, grabNode } from "./drawing";
import type { Stage } from "./stage";
import { COMFORTABLE } from "./viewport";

/** How far a pointer may slip and still click. */
const SLIP = 6;
/** A press or a hover this long asks about the square. */
const ASKING_MS = 450;

interface Press {
  from: Point;
  square: Square | null;
  /** What each stretch of the pointer's way edits. */
  drag: ((to: Point, last: Point) => void) | null;
  /** Once it has moved, pinched or lingered, letting go is no click. */
  spent: boolean;
}

/** Turns the mouse, pen and fingers on the board into clicks, drags, questions, pans and zooms. */
export class Gestures {
  readonly #pointers = new Map<number, Point>();
  #press: Press | null = null;
  #timer: number | undefined;

  constructor(
    private readonly store: Store,
    private readonly stage: Stage,
  ) {
    for (const canvas of stage.canvases) {
      canvas.addEventListener("pointerdown", (event) => this.#down(event));
      canvas.addEventListener("pointermove", (event) => this.#move(event));
      canvas.addEventListener("pointerup", (event) => this.#up(event, true));
      canvas.addEventListener("pointercancel", (event) => this.#up(event, false));
      canvas.addEventListener("lostpointercapture", (event) => this.#up(event, false));
      canvas.addEventListener("pointerleave", (event) => this.#leave(event));
      canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
      canvas.addEventListener("touchstart", (event) => this.#touch(event), { passive: false });
      // A long press asks about a square, and must not open the browser's menu as well.
      canvas.addEventListener("contextmenu", (event) => this.#press && event.preventDefault());
    }
  }

  #down(event: PointerEvent): void {
    const { layout } = this.stage.viewport;
    if (event.button !== 0 || !layout) return;
    const from = this.stage.pointOf(event);
    (event.target as Element).setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, from);
    clearTimeout(this.#timer);
    if (this.#press) {
      Object.assign(this.#press, { drag: null, spent: true });
      return;
    }
    const { store, stage } = this;
    const square = layout.squareUnder(from);
    const drag = drawingOn(store, stage.viewport) ? grabNode(store, stage.viewport, from) : this.#grab(layout, from);
    const press: Press = { from, square, drag, spent: false };
    this.#press = press;
    this.store.attention.set({ cursor: null });
    if (event.pointerType === "mouse" || !this.store.mode?.isSteppable) return;
    this.#timer = setTimeout(() => {
      press.spent = true;
      this.store.attention.set({ asked: square });
    }, ASKING_MS);
  }

  /** What dragging over the squares does from a point, if anything. */
  #grab(layout: Layout, from: Point): Press["drag"] {
    const [marker, held] = markerAt(layout, from) ?? [null, null];
    const grabbed = layout.squareUnder(from) ?? held;
    // An edit would move the nodes of the layers away from under a drag. A note moves none.
    if (grabbed === null || (layout instanceof LayersLayout && !this.store.editor.borrowed)) return null;
    const drag = this.store.editor.grab(grabbed, marker, held ?? grabbed);
    if (!drag) return null;
    // A marker larger than its square is held by the point where it was grabbed.
    const [x, y] = held === null || layout.side >= SMALLEST_MARKER ? from : layout.centre(held);
    const gripped = (point: Point): Point => [point[0] + x - from[0], point[1] + y - from[1]];
    return (to, last) => {
      const squares = crossed(this.stage.viewport.layout ?? layout, gripped(last), gripped(to));
      if (squares.length > 0) drag(squares);
    };
  }

  #move(event: PointerEvent): void {
    const { viewport } = this.stage;
    const { layout } = viewport;
    const press = this.#press;
    if (!layout) return;
    const point = this.stage.pointOf(event);
    const last = this.#pointers.get(event.pointerId);
    if (!press || !last) {
      if (event.pointerType !== "touch") this.#hover(layout, point, event.target as HTMLElement);
      return;
    }
    if (!press.spent && span(press.from, point) < SLIP) return;
    press.spent = true;
    clearTimeout(this.#timer);
    this.#pointers.set(event.pointerId, point);
    const other = [...this.#pointers.values()].find((known) => known !== point);
    if (other) {
      viewport.zoom(span(point, other) / Math.max(1, span(last, other)), between(point, other, 0.5));
      viewport.pan((point[0] - last[0]) / 2, (point[1] - last[1]) / 2);
    } else if (press.drag) {
      this.store.attention.pointed = null;
      press.drag(point, last);
    } else if (layout.camera.zoom > 1) {
      viewport.pan(point[0] - last[0], point[1] - last[1]);
    } else if (same(layout.squareUnder(point), press.square)) {
      // There is nothing to pan, so an unsteady hand still clicks.
      press.spent = false;
    }
  }

  #up(event: PointerEvent, isLifted: boolean): void {
    const press = this.#press;
    if (!this.#pointers.delete(event.pointerId) || this.#pointers.size > 0) return;
    clearTimeout(this.#timer);
    this.#press = null;
    if (!isLifted || !press) return;
    if (drawingOn(this.store, this.stage.viewport)) {
      if (!press.spent) clickToDraw(this.store, this.stage.viewport, press.from, event.target as Element);
      return;
    }
    if (press.square === null) return;
    const to = this.stage.viewport.layout?.squareUnder(this.stage.pointOf(event)) ?? null;
    if (!press.spent) this.store.mode?.click(press.square);
    else if (!press.drag && to !== null) this.store.mode?.drop?.(press.square, to);
  }

  #hover(layout: Layout, point: Point, canvas: HTMLElement): void {
    const { store } = this;
    const square = layout.squareUnder(point);
    const isActive = square !== null && (store.isEditable || !store.mode?.isSteppable);
    if (drawingOn(store, this.stage.viewport)) canvas.style.cursor = square === null ? "crosshair" : "grab";
    else canvas.style.cursor = store.isEditable && markerAt(layout, point) ? "grab" : isActive ? "pointer" : "";
    if (String(square) === String(store.attention.pointed)) return;
    clearTimeout(this.#timer);
    store.attention.set({ pointed: square });
    if (square !== null) this.#timer = setTimeout(() => store.attention.set({ asked: square }), ASKING_MS);
    else store.attention.forgetSoon();
  }

  #leave(event: PointerEvent): void {
    if (event.pointerType === "touch") return;
    clearTimeout(this.#timer);
    this.store.attention.set({ pointed: null });
    this.store.attention.forgetSoon();
  }

  /** A plain wheel belongs to the page around the board, unless the board is the page and needs zooming. */
  #wheel(event: WheelEvent): void {
    const { viewport } = this.stage;
    const { layout } = viewport;
    const isPinch = event.ctrlKey || event.metaKey;
    const needsZoom = layout && (layout.fitSide < COMFORTABLE || layout.camera.zoom > 1);
    if (!isPinch && !(this.store.standalone && needsZoom)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30);
    viewport.zoom(2 ** -clamp(pixels / (isPinch ? 100 : 240), -0.5, 0.5), this.stage.pointOf(event));
  }

  /** A finger scrolls the page, unless it has something to do here. */
  #touch(event: TouchEvent): void {
    const isZoomed = (this.stage.viewport.layout?.camera.zoom ?? 1) > 1;
    if (event.cancelable && (event.touches.length > 1 || this.#press?.drag || isZoomed)) event.preventDefault();
  }
}

/** The marker under a point, and its square. On a large board a marker reaches beyond its square. */
function markerAt(layout: Layout, point: Point): [Marker, Square] | null {
  if (layout instanceof LayersLayout) return null;
  const { problem, isStart, fewStarts } = layout.geometry;
  const under = layout.squareUnder(point);
  if (under !== null && isStart(under)) return ["start", under];
  if (under !== null && same(under, problem.target)) return ["target", under];
  if (layout.side >= SMALLEST_MARKER / 2) return null;
  const markers = fewStarts.map((square): [Marker, Square] => ["start", square]);
  if (problem.target !== null) markers.push(["target", problem.target]);
  const reach = ([, square]: [Marker, Square]): number => span(point, layout.centre(square));
  return (
    markers.filter((marker) => reach(marker) < SMALLEST_MARKER * 0.7).sort((a, b) => reach(a) - reach(b))[0] ?? null
  );
}

/** The squares along a line, so that a quick stroke leaves no gap. */
function crossed(layout: Layout, from: Point, to: Point): Square[] {
  const hasNodes = layout instanceof LayersLayout || layout instanceof GraphLayout;
  if (hasNodes) return [layout.squareUnder(to)].filter((square) => square !== null);
  const steps = Math.ceil((span(from, to) / layout.side) * 2) || 1;
  const squares = range(steps + 1).map((step) =>
    layout.geometry.squareAt(layout.place(between(from, to, step / steps))),
  );
  const entered = squares.filter((square, index) => index > 0 && !same(square, squares[index - 1]));
  return entered.filter((square) => square !== null);
}
