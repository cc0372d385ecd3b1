import { contextOf } from "./canvas";
import type { Drawing } from "./drawing";
import type { Shape } from "./shapes";

/** Painting more pixels than this for one frame costs more than it shows. */
const MOST_PIXELS = 500_000;
/** The queue is never drawn thinner than this, in CSS pixels. */
const THINNEST_QUEUE = 2;
/** The indexes in the palette's pixels of the colour for shortest paths, and of the first for territories. */
const SHORTEST = 4;
const TERRITORIES = 5;

let shared: HTMLCanvasElement | undefined;

/** The part of a large board that is in view, painted by the engine with at most one pixel a square. */
export function pixels({ snapshot, layout, palette }: Drawing): Shape {
  const [firstRow, firstCol, rowsShown, colsShown] = layout.area;
  const finest = Math.max(1 / (layout.side * layout.ratio), Math.sqrt((rowsShown * colsShown) / MOST_PIXELS));
  // Odd, so that both colours of square are sampled; and fixed to the board, so that panning does not shimmer.
  const stride = Math.ceil(finest) | 1;
  const row = firstRow - (firstRow % stride);
  const col = firstCol - (firstCol % stride);
  const rows = rowsShown + firstRow - row;
  const cols = colsShown + firstCol - col;
  const width = Math.ceil(cols / stride);
  const height = Math.ceil(rows / stride);
  const pixel = stride * layout.side;

  shared ??= document.createElement("canvas");
  if (shared.width !== width || shared.height !== height) Object.assign(shared, { width, height });
  const colours = palette.pixels.slice();
  if (!snapshot.shortest) colours[SHORTEST] = 0;
  if (!snapshot.byStart) colours[TERRITORIES] = 0;
  // A knight's layer is every other square; widened by one, it is a steady band where it would flicker.
  const queueWidth = pixel < 4 ? Math.max(2, Math.ceil(THINNEST_QUEUE / pixel)) : 1;
  snapshot.paint(contextOf(shared), Uint32Array.of(row, col, rows, cols, stride, queueWidth), colours);
  const [x, y] = layout.point(row, col);
  return { kind: "pixels", canvas: shared, x, y, width: width * pixel, height: height * pixel };
}
