// Boards set on paper, with their titles above and their sentence beneath.

import { kindOf } from "../boards";
import { clamp } from "../engine/squares";
import type { Setup } from "../engine/wasm";
import { layersShown, snapshotsOf } from "../model/frame";
import { remarkOf, remarks } from "../model/notes";
import type { AwakeStore } from "../model/store";
import { boardLayout } from "../scene/board-layout";
import { contextOf } from "../scene/canvas";
import type { Pointing, Snapshot } from "../scene/drawing";
import { LayersLayout } from "../scene/layers/layout";
import { FIT, type Layout } from "../scene/layout";
import type { Palette } from "../scene/palette";
import { boardScene } from "../scene/scene";
import type { Point, Scene, Shape } from "../scene/shapes";
import type { Shown } from "./copy";
import { LEADING, type Paragraph, paragraph } from "./text";

export interface Look {
  palette: Palette;
  captions: boolean;
  /** Of a whole GIF, in pixels. */
  width?: number | undefined;
}

export const MARGIN = 14;
const TEXT = 16;
const SMALL_TEXT = 13;
const CAPTION_LINES = 3;

/** The room for a board of a given width. */
export function layoutFor(problem: Setup, width: number, ratio: number): Layout {
  const { geometry } = kindOf(problem);
  const { rows, cols } = geometry;
  const roomy = boardLayout(geometry, width, width * clamp(rows / cols, 0.2, 1.25), FIT, ratio);
  return boardLayout(geometry, width, Math.min(roomy.height, Math.ceil(roomy.view.height) + 32), FIT, ratio);
}

/** The part of a board that is in view, for a picture that is at least `width` wide. */
export function framing({ store, viewport }: Shown, width: number, ratio: number): Layout {
  const whole = wholeBoard(store, width, ratio);
  const shown = viewport.layout;
  if (!shown || shown.camera.zoom === 1) return whole;
  const across = Math.max(whole.width, shown.width, viewport.originalWidth);
  return viewport.layoutIn(store, across, Math.round((across * shown.height) / shown.width), ratio);
}

function wholeBoard(store: AwakeStore, width: number, ratio: number): Layout {
  const layers = layersShown(store);
  if (!layers) return layoutFor(store.session.problem, width, ratio);
  // The layers may be larger than a board, so that their nodes keep their names.
  const across = clamp(layers.longestRow * 36 + 40, width, 2 * width);
  return new LayersLayout(layers, store.words, across, clamp(layers.rows.length * 80, 200, 1.25 * width), FIT, ratio);
}

/** The present remark below a top left corner. It takes the room of the longest, whatever the step. */
export function remark(store: AwakeStore, [x, y]: Point, width: number, palette: Palette): Paragraph {
  const type = { size: TEXT, fill: palette.ink, isVerbatim: true };
  const set = (text: string): Paragraph => paragraph(text, [x + MARGIN, y], width - MARGIN, palette, type);
  const text = remarkOf(store);
  const height = Math.max(0, ...remarks(store).map((text) => set(text).height + 8));
  const present = set(text);
  const bar: Shape = { kind: "rect", x, y, width: 4, height: present.height, fill: palette.target };
  return { ...present, shapes: text ? [bar, ...present.shapes] : [], height: Math.ceil(height) };
}

/** The next scene reuses the canvas of a large board, so one that is set beside others needs its own. */
function kept(shape: Shape): Shape {
  if (shape.kind === "group") return { ...shape, shapes: shape.shapes.map(kept) };
  if (shape.kind !== "pixels") return shape;
  const { width, height } = shape.canvas;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  contextOf(canvas).drawImage(shape.canvas, 0, 0);
  return { ...shape, canvas };
}

export function placed(snapshot: Snapshot, layout: Layout, palette: Palette, at: Point, pointing?: Pointing): Shape {
  const shapes = boardScene(snapshot, layout, palette, pointing).shapes.map(kept);
  // On screen the canvas cuts off what lies outside the view, such as a row of layers.
  const clip = { x: 0, y: 0, width: layout.width, height: layout.height };
  return { kind: "group", at, shapes: layout.camera.zoom > 1 ? [{ kind: "group", clip, shapes }] : shapes };
}

export function onPaper(width: number, height: number, palette: Palette, shapes: Shape[]): Scene {
  const paper: Shape = { kind: "rect", x: 0, y: 0, width, height, fill: palette.paper };
  return { width, height, font: palette.font, shapes: [paper, ...shapes] };
}

/** A question's marks belong to the frame. Where the mouse or the keys happen to be does not. */
export function pointingOf({ mode }: AwakeStore): Pointing {
  return { ...mode.pointing(), pointed: null, cursor: null, route: [], sketch: null, arrow: null, chosen: null };
}

/** One frame: a board, or two that are compared. Its size does not depend on the tick. */
export function picture(store: AwakeStore, layout: Layout, { palette, captions }: Look, footnote = ""): Scene {
  const { mode } = store;
  const snapshots = snapshotsOf(store);
  const pointing = pointingOf(store);
  const across = layout.width + MARGIN;
  const width = Math.ceil(snapshots.length * across + MARGIN);
  const shapes: Shape[] = [];
  let y = MARGIN;
  /** Sets texts side by side in a row of fixed height. */
  const row = (texts: string[], size: number, lines: number, fill = palette.ink, bold = false): void => {
    const column = (width - MARGIN) / texts.length;
    const room = lines * size * LEADING;
    for (const [nth, text] of texts.entries())
      shapes.push(
        ...paragraph(text, [MARGIN + nth * column, y], column - MARGIN, palette, { size, fill, bold }, room).shapes,
      );
    y += Math.ceil(room) + 4;
  };
  const subject = mode.subject?.();
  const titles = mode.titles?.();
  if (subject) row([subject], TEXT, 1, palette.ink, true);
  if (titles?.length) row(titles, TEXT, 1);
  shapes.push(
    ...snapshots.map((snapshot, nth) => placed(snapshot, layout, palette, [MARGIN + nth * across, y], pointing)),
  );
  y += Math.ceil(layout.height) + MARGIN;
  if (captions) row([mode.caption?.() ?? mode.sentence()], TEXT, CAPTION_LINES);
  const noted = remark(store, [MARGIN, y], width - 2 * MARGIN, palette);
  shapes.push(...noted.shapes);
  y += noted.height;
  if (footnote) row([footnote], SMALL_TEXT, 1, palette.muted);
  return onPaper(width, y, palette, shapes);
}
