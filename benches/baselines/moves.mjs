/** In the engine's order, so that every baseline must find the very same path. */
// biome-ignore format: one line
export const MOVES = /** @type {const} */ ([[-1, -2], [-2, -1], [-2, 1], [-1, 2], [2, 1], [1, 2], [2, -1], [1, -2]]);
