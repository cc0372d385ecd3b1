// The shapes that a board draws, with the name of each colour in place of its value.
import { inner } from "./internals.mjs";

const palette = new Proxy({ shades: [["shade"], ["shade"]] }, { get: (known, name) => known[name] ?? name });
const flat = (shapes) => shapes.flatMap((shape) => (shape.kind === "group" ? flat(shape.shapes) : shape));

/** Of the last of its boards, back to front. */
export function shapesOf(board) {
  return flat(inner.boardScene(inner.snapshotsOf(board).at(-1), inner.layoutOf(board, 640, 480), palette).shapes);
}
