// The usual way to draw a search: a `fillRect` for each square in each frame. It runs in the page.

/**
 * Plays a layer a frame, on whole pixels. Squares come grouped by layer, so the colour is set once for each.
 * @param {{ side: number, pixels: number, layers: number[][], first: number, frames: number }} show
 * @returns {Promise<number>} How many squares the last frame drew.
 */
export async function playByFillRect({ side, pixels, layers, first, frames }) {
  const canvas = document.querySelector("canvas") ?? document.body.appendChild(document.createElement("canvas"));
  const size = Math.round(pixels / side);
  if (canvas.width !== size * side) canvas.width = canvas.height = size * side;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const shades = layers.map((_, layer) => `hsl(${200 + (layer * 100) / layers.length} 60% 70%)`);
  let drawn = 0;

  /** @param {number} present */
  function draw(present) {
    drawn = 0;
    context.clearRect(0, 0, canvas.width, canvas.height);
    for (const [layer, squares] of layers.entries()) {
      context.fillStyle = layer < present ? (shades[layer] ?? "") : layer === present ? "orange" : "silver";
      for (const square of squares) context.fillRect((square % side) * size, ((square / side) | 0) * size, size, size);
      drawn += squares.length;
    }
  }
  for (let frame = 0; frame < frames; frame++) {
    await new Promise((resolve) => requestAnimationFrame(() => resolve(draw(first + frame))));
  }
  return drawn;
}
