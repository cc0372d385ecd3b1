// Where each part of a slide goes. It is worked out once for a deck, so that nothing shifts between slides.
import { range } from "../../../engine/squares";
import type { Box } from "../../../scene/shapes";
import type { Part } from "./choices";
import { queueHeight } from "./queue";

/** In points: 13⅓ by 7½ inches. */
export const SLIDE = { width: 960, height: 540 };
const GAP = 24;
const PANE_TITLE = 26;
const LEGEND = 26;
export const TITLE: Box = { x: 32, y: 14, width: 896, height: 40 };
const BODY: Box = { x: 32, y: 60, width: 896, height: 464 };

/** The places of one search. A part that is not shown has none. */
export type Column = Record<"title" | "board" | "layers" | "queue" | "legend", Box | null>;

export interface Arrangement {
  title: Box;
  sentence: Box;
  remark: Box;
  /** Holds the columns and the code. */
  figure: Box;
  columns: Column[];
  code: Box | null;
}

export interface Needs {
  parts: Record<Part, boolean>;
  searches: number;
  /** The board's width over its height. */
  shape: number;
  /** The heights of the longest sentence and remark, in a box of this width that has so much room for both. */
  measure(width: number, room: number): [sentence: number, remark: number];
}

/** Takes a strip off one side of a box, which keeps the rest. */
function cut(box: Box, side: "top" | "bottom" | "right", size: number, gap = 0): Box {
  if (side === "right") {
    box.width -= size + gap;
    return { ...box, x: box.x + box.width + gap, width: size };
  }
  const strip = { ...box, y: side === "top" ? box.y : box.y + box.height - size, height: size };
  box.height -= size + gap;
  if (side === "top") box.y += size + gap;
  return strip;
}

function column(box: Box, { parts, searches, shape }: Needs, queueBeside: Box | null): Column {
  const title = searches > 1 ? cut(box, "top", PANE_TITLE) : null;
  // Two square boards leave room at their sides, and none below.
  const isUpright = searches > 1 && !parts.layers && !parts.code && shape < 1.2;
  let queue = queueBeside ?? (parts.queue && !isUpright ? cut(box, "bottom", queueHeight(1), 2) : null);
  const legend = parts.legend ? cut(box, "bottom", LEGEND) : null;
  if (parts.queue && isUpright) queue = cut(box, "right", 140, 6);
  if (!parts.layers) return { title, queue, legend, board: box, layers: null };
  const board = parts.board ? cut(box, "right", Math.round(box.width * 0.27), GAP / 2) : null;
  return { title, queue, legend, board, layers: box };
}

/** The words stand beside a lone board, which can then be as high as the slide, and otherwise under everything. */
export function arrange(needs: Needs): Arrangement {
  const { parts, searches, shape, measure } = needs;
  const rest = { ...BODY };
  const isBeside = searches === 1 && !parts.layers && !parts.code && shape < 1.5;
  const words = isBeside ? cut(rest, "right", 390, GAP) : rest;
  const [sentenceHeight, remarkHeight] = measure(words.width, isBeside ? 340 : 170);
  const texts = cut(words, isBeside ? "top" : "bottom", sentenceHeight + (remarkHeight && remarkHeight + 8), 8);
  const sentence = cut(texts, "top", sentenceHeight, 8);
  const remark = { ...texts, height: remarkHeight };
  const figure = isBeside ? BODY : { ...rest };

  const code = parts.code ? cut(rest, "right", searches > 1 || parts.layers ? 330 : 460, GAP) : null;
  let queue: Box | null = null;
  if (parts.queue && isBeside) queue = cut(words, "bottom", queueHeight(words.height > queueHeight(5) ? 5 : 3));
  else if (parts.queue && code && searches === 1 && !parts.layers) queue = cut(code, "top", queueHeight(2), 6);
  const width = (rest.width - (searches - 1) * GAP) / searches;
  const columns = range(searches).map((nth) =>
    column({ ...rest, x: rest.x + nth * (width + GAP), width }, needs, queue),
  );
  return { title: TITLE, sentence, remark, figure, columns, code };
}
