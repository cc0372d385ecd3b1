// The usual choices of a decoration.
import type { Decoration } from "./drawing";

export const chequered: Decoration["tile"] = (palette, [row, col]) => ((row + col) % 2 ? palette.dark : palette.light);

export const centredDisc: Decoration["disc"] = (side, at) => ({ at, radius: side * (side < 30 ? 0.43 : 0.34) });
