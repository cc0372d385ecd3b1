// The squares that the user points at or picks.
import { same } from "../engine/squares";
import type { Square } from "../engine/wasm";
import type { Drawing } from "./drawing";
import { DETAILED } from "./layout";
import { cross } from "./moves";
import type { Box, Shape } from "./shapes";

export function outlines({ layout, palette, pointing }: Drawing): Shape[] {
  const around = (square: Square): Box => {
    const [x, y] = layout.centre(square);
    const size = layout.side < DETAILED ? DETAILED : layout.side - 3;
    return { x: x - size / 2, y: y - size / 2, width: size, height: size };
  };
  const shapes: Shape[] = [];
  if (pointing.pointed != null)
    shapes.push({ kind: "rect", ...around(pointing.pointed), stroke: palette.ink, line: 2 });
  if (pointing.cursor != null) {
    const box = around(pointing.cursor);
    shapes.push(
      { kind: "rect", ...box, stroke: palette.card, line: 6 },
      { kind: "rect", ...box, stroke: palette.ink, line: 3 },
    );
  }
  return shapes;
}

/** A quiz's signs. Each has its own shape, so that colour is never needed to tell them apart. */
export function badges({ snapshot, layout, palette, pointing }: Drawing): Shape[] {
  const side = Math.max(layout.side, 20);
  return (pointing.badges ?? []).flatMap(({ square, sign }): Shape[] => {
    const at = layout.centre(square);
    if (sign === "move") {
      // A dot would hide the flag.
      return same(square, snapshot.problem.target)
        ? [{ kind: "circle", at, radius: side * 0.44, stroke: palette.good, line: side * 0.08 }]
        : [{ kind: "circle", at, radius: side * 0.17, fill: palette.good, stroke: palette.card, line: 2 }];
    }
    if (sign === "picked" || sign === "asked") {
      const ring: Shape = {
        kind: "circle",
        at,
        radius: side * (sign === "asked" ? 0.47 : 0.34),
        stroke: palette.ink,
        line: 2.5,
        dash: [5, 5],
      };
      return sign === "asked"
        ? [ring]
        : [
            { ...ring, fill: palette.card },
            { kind: "circle", at, radius: side * 0.12, fill: palette.ink },
          ];
    }
    const corner = [at[0] + side * 0.29, at[1] - side * 0.29] as const;
    const d = { right: "M-5 0l3.5 4L5-4", wrong: cross([0, 0], 4), missed: "M0-5v6M0 5v.1" }[sign];
    const radius = Math.max(6.5, side * 0.18);
    return [
      {
        kind: "circle",
        at: corner,
        radius,
        fill: sign === "right" ? palette.good : palette.target,
        stroke: palette.card,
        line: 1.5,
      },
      { kind: "path", d, at: corner, scale: radius / 10, stroke: palette.paper, line: 2.4 },
    ];
  });
}
