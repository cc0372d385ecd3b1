import { clamp } from "../engine/squares";
import { guardedQuietly } from "../engine/traps";
import type { Square } from "../engine/wasm";
import { snapshotsOf } from "../model/frame";
import { isAwake, type Store } from "../model/store";
import { drawScene } from "../scene/canvas";
import { DETAILED } from "../scene/layout";
import { type Palette, readPalette } from "../scene/palette";
import { boardScene } from "../scene/scene";
import type { Point } from "../scene/shapes";
import { Animation } from "./animation";
import { Slide } from "./slide";
import { SmallBoard } from "./small-board";
import { COMFORTABLE, Viewport } from "./viewport";

/** iOS refuses a canvas with a longer side. */
const LONGEST_CANVAS = 4096;

/** Keeps the canvases showing the store, with at most one drawing to a display frame. */
export class Stage {
  /** The second shows the search that is compared with the right one. */
  readonly canvases = [document.createElement("canvas"), document.createElement("canvas")] as const;
  readonly viewport: Viewport;
  readonly smallBoard: SmallBoard;
  /** Of the panels beside or below the board. */
  panelWidth = 560;
  /** Whether the host has ever given too little height for the board, which then gets the sentence beside it. */
  isSqueezed = false;
  readonly #animation = new Animation();
  readonly #slide = new Slide();
  readonly #sizes = new ResizeObserver(() => this.#resized());
  readonly #calm = matchMedia("(prefers-reduced-motion: reduce)");
  /** Reading it, or the size, makes the browser lay out the page, so both are kept while the board plays. */
  #palette: Palette | undefined;
  #request = 0;
  /** What the last drawing depended on. */
  #drawn: unknown[] = [];
  #followed: unknown[] = [];
  #spotlight: unknown;
  #revealed: number | undefined;

  constructor(private readonly store: Store) {
    this.viewport = new Viewport(store);
    this.smallBoard = new SmallBoard(store);
  }

  /** A step of playing is drawn in its own display frame, and before the panels change, which text would wait for. */
  beforeRender(): void {
    if (this.store.playback.playing && this.store.visible && this.#palette) this.draw();
  }

  afterRender(): void {
    const { parentElement } = this.canvases[0];
    if (!parentElement?.isConnected) return;
    if (this.#drawn.length === 0) this.#sizes.observe(parentElement);
    const { clock, view, playback } = this.store;
    if (view.grain === "move" && clock?.tick !== this.#revealed) this.#revealLitLine();
    if (clock?.tick !== this.#revealed) this.#revealLitRow();
    this.#revealed = clock?.tick;
    if (!playback.playing || !this.#palette) this.#askToDraw();
  }

  forgetSurroundings(): void {
    this.#palette = undefined;
  }

  stop(): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#sizes.disconnect();
    this.#drawn = [];
    this.forgetSurroundings();
    for (const canvas of this.canvases) canvas.width = 0;
  }

  /** Draws now. `still` is for paper: no motion, and finer pixels. */
  draw(still = false): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    const { store, canvases } = this;
    const { view, playback } = store;
    if (!this.#palette || !playback.playing || still) {
      this.measure(still ? 3 : devicePixelRatio);
      this.#palette = readPalette(canvases[0]);
    }
    const palette = this.#palette;
    if (still) this.forgetSurroundings();
    if (!isAwake(store)) return;
    const { session, mode } = store;
    this.#steer();
    const { layout } = this.viewport;
    if (!layout) return;
    const pointing = mode.pointing();
    const mayMove = !still && store.visible && !this.#calm.matches;
    const sliding = this.#slide.toward(layout, store.words, mayMove);
    const stepMs = layout.side < DETAILED ? 0 : playback.playing ? 1000 / playback.speed : Infinity;
    const motion = this.#animation.at(session, mayMove && mode.isAnimated, stepMs, Boolean(pointing.cheer?.length));
    const { width, height, ratio, camera } = layout;
    const state = [session, session.tick, view.show.length > 0 && session.count, view, store.words, palette];
    const modes = [mode, mode.clock.tick, ...mode.revision];
    const inputs = [
      ...state,
      ...modes,
      motion,
      sliding,
      this.smallBoard.canvas.isConnected,
      JSON.stringify([width, height, ratio, camera, pointing]),
    ];
    if (motion || sliding) this.#askToDraw();
    if (isSame(inputs, this.#drawn)) return;
    this.#drawn = inputs;
    for (const [index, snapshot] of snapshotsOf(store).entries()) {
      const canvas = canvases[index] ?? canvases[0];
      Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
      drawScene(canvas, boardScene(snapshot, sliding ?? layout, palette, pointing, motion), ratio);
      if (index === 0) this.smallBoard.draw(snapshot, palette, pointing, ratio);
    }
  }

  /** Reads the room that the board has. Slides are scaled by CSS, which takes more or fewer pixels. */
  measure(density = devicePixelRatio): void {
    const box = this.canvases[0].parentElement;
    if (!box) return;
    const { clientWidth: width, clientHeight: height } = box;
    const scale = box.getBoundingClientRect().width / width;
    const wanted = density * (Math.abs(scale - 1) > 0.01 ? scale : 1);
    const ratio = Math.min(wanted || 1, LONGEST_CANVAS / Math.max(width, height));
    this.viewport.resize(Math.floor(width * ratio) / ratio, Math.floor(height * ratio) / ratio, ratio);
  }

  /** A pointer's place in the layout's units, on whichever surface it is. */
  pointOf(event: MouseEvent): Point {
    const { left, top, scale } = screenPlaceOf(event.currentTarget as Element);
    return [(event.clientX - left) / scale, (event.clientY - top) / scale];
  }

  /** A square's box in the viewport. */
  rectOf(square: Square): DOMRect | null {
    this.measure();
    const surface = this.canvases[0].parentElement;
    const { layout } = this.viewport;
    const box = layout?.has(square) && layout.box(square);
    if (!surface || !box) return null;
    const { left, top, scale } = screenPlaceOf(surface);
    return new DOMRect(left + box.x * scale, top + box.y * scale, box.width * scale, box.height * scale);
  }

  #askToDraw(): void {
    this.#request ||= requestAnimationFrame(() => guardedQuietly(() => this.draw()));
  }

  #resized(): void {
    this.forgetSurroundings();
    this.draw();
    const box = this.canvases[0].closest(".stage");
    // Panels that have no box for now will come under the board, and be as wide.
    this.panelWidth = (box?.closest(".root")?.querySelector(".side")?.clientWidth || (box?.clientWidth ?? 0)) - 8;
    this.isSqueezed ||= box !== null && box.scrollHeight > box.clientHeight + 60;
    // The queue's length and the zoom buttons depend on the room too.
    this.store.changed();
  }

  /** Scrolls a graph's table to the node in hand. */
  #revealLitRow(): void {
    const row = this.canvases[0].closest(".root")?.querySelector<HTMLElement>(".scrolls .lit");
    const box = row?.closest(".listing");
    if (!row || !box) return;
    // Its headings stay in place, over the two rows at the top.
    box.scrollTop = clamp(
      box.scrollTop,
      row.offsetTop + 2 * row.offsetHeight - box.clientHeight,
      row.offsetTop - 2 * row.offsetHeight,
    );
  }

  /** Scrolls the panels, and only those, if they are too tall for their box and the reader has the code in view. */
  #revealLitLine(): void {
    const side = this.canvases[0].closest(".root")?.querySelector(".side");
    // A step's own remark comes first.
    const line = side?.querySelector<HTMLElement>(".remarks.own, [open] .line.lit");
    if (!side || !line || side.scrollHeight <= side.clientHeight) return;
    const box = side.getBoundingClientRect();
    const { top, bottom } = line.getBoundingClientRect();
    if ((line.parentElement?.getBoundingClientRect().top ?? 0) > box.bottom) return;
    const scale = side.clientHeight / box.height;
    // The sentence and the last row of buttons stay in place, over what scrolls.
    const heightOf = (part: string): number => side.querySelector(part)?.clientHeight ?? 0;
    const below = (bottom - box.bottom) * scale + heightOf(".extras");
    const above = (box.top - top) * scale + heightOf(".caption");
    if (above > 0) side.scrollTop -= above + 8;
    else if (below > 0) side.scrollTop += Math.min(below + 8, -above);
  }

  /** Moves the view to where the search or a question is, but only when that changes. */
  #steer(): void {
    const { session, mode } = this.store;
    const place = [session, mode?.clock.tick];
    if (this.viewport.following && !isSame(place, this.#followed)) this.viewport.follow();
    this.#followed = place;
    const spotlight = mode?.spotlight;
    if (spotlight === this.#spotlight || !this.viewport.layout) return;
    this.#spotlight = spotlight;
    if (spotlight?.focus == null) return;
    this.viewport.reveal(spotlight.focus, COMFORTABLE - 4, 7);
    this.store.changed();
  }
}

function isSame(a: unknown[], b: unknown[]): boolean {
  return a.every((value, index) => value === b[index]);
}

function screenPlaceOf(surface: Element): { left: number; top: number; scale: number } {
  const { left, top, width } = surface.getBoundingClientRect();
  return { left, top, scale: Math.abs(width - surface.clientWidth) < 1 ? 1 : width / surface.clientWidth };
}
