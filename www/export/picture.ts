// Boards set on paper, with their sentence beneath.

import { kindOf } from "../boards";
import { clamp } from "../engine/squares";
import type { Setup } from "../engine/wasm";
import { plain } from "../locales";
import { contextOf } from "../scene/canvas";
import type { Snapshot } from "../scene/drawing";
import { FIT, Layout } from "../scene/layout";
import type { Palette } from "../scene/palette";
import { boardScene } from "../scene/scene";
import type { Point, Scene, Shape } from "../scene/shapes";

export interface Look {
  palette: Palette;
  captions: boolean;
}

export const MARGIN = 14;
const TEXT = 16;
const LINE = 22;
const LINES = 3;

/** The room for a board of a given width. */
export function layoutFor(problem: Setup, width: number, ratio: number): Layout {
  const { geometry } = kindOf(problem);
  const { rows, cols } = geometry;
  const roomy = new Layout(geometry, width, width * clamp(rows / cols, 0.2, 1.25), FIT, ratio);
  return new Layout(geometry, width, Math.min(roomy.height, Math.ceil(roomy.view.height) + 32), FIT, ratio);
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

export function placed(snapshot: Snapshot, layout: Layout, palette: Palette, at: Point): Shape {
  return { kind: "group", at, shapes: boardScene(snapshot, layout, palette).shapes.map(kept) };
}

export function onPaper(width: number, height: number, palette: Palette, shapes: Shape[]): Scene {
  const paper: Shape = { kind: "rect", x: 0, y: 0, width, height, fill: palette.paper };
  return { width, height, font: palette.font, shapes: [paper, ...shapes] };
}

export function paragraph(sentence: string, [x, y]: Point, width: number, palette: Palette): Shape[] {
  const context = contextOf(document.createElement("canvas"));
  context.font = `${TEXT}px ${palette.font}`;
  const lines: string[] = [];
  for (const word of plain(sentence).split(/[ \n]/)) {
    const longer = `${lines.at(-1)} ${word}`;
    // Another machine may show an SVG in a wider font.
    if (lines.length > 0 && context.measureText(longer).width < width * 0.95) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((text, index) => ({
    kind: "text",
    at: [x, y + (index + 0.5) * LINE],
    text,
    size: TEXT,
    align: "start",
    fill: palette.ink,
  }));
}

/** One frame: a board, or two that are compared. Its size does not depend on the tick. */
export function picture(snapshots: Snapshot[], layout: Layout, sentence: string, { palette, captions }: Look): Scene {
  const width = snapshots.length * (layout.width + MARGIN) + MARGIN;
  const bottom = Math.ceil(layout.height) + 2 * MARGIN;
  return onPaper(width, bottom + (captions ? LINES * LINE + 4 : 0), palette, [
    ...snapshots.map((snapshot, index) =>
      placed(snapshot, layout, palette, [MARGIN + index * (layout.width + MARGIN), MARGIN]),
    ),
    ...(captions ? paragraph(sentence, [MARGIN, bottom - 4], width - 2 * MARGIN, palette) : []),
  ]);
}
