// A graph whose nodes are the squares of several floors, drawn as grids one above another.
import { range } from "../../engine/squares";
import type { GraphSetup, Square } from "../../engine/wasm";
import type { Drawing } from "../../scene/drawing";
import type { Geometry, Place } from "../../scene/geometry";
import type { Shape } from "../../scene/shapes";
import { gridDecoration } from "../grid";
import { kindOf, replaceKind } from "../index";

export interface Floors {
  /** Of one floor. */
  rows: number;
  cols: number;
  /** One for each floor, from the top. */
  titles: string[];
}

/** The height of the strip above each floor, in squares. */
const TITLE = 0.55;

/**
 * Makes every picture of this very object show floors. The place of a node is `[col, floor * (rows + 1) + row]`, and a
 * square without a node is a wall.
 */
export function showAsFloors(problem: GraphSetup, { rows, cols, titles }: Floors): void {
  const kind = kindOf(problem);
  const { figure, ...graph } = kind.geometry;
  const places = problem.places ?? [];
  const nodes = new Map(places.map((place, index) => [`${place}`, index + 1]));
  const nodeAt = (floor: number, row: number, col: number): Square | null =>
    nodes.get(`${col},${floor * (rows + 1) + row}`) ?? null;
  // A layout counts whole rows, so each floor has one for its title.
  const placeOf = (square: Square): Place => {
    const [col = 0, row = 0] = places[Number(square) - 1] ?? [];
    return [row + 1, col];
  };
  const geometry: Geometry = {
    ...graph,
    rows: titles.length * (rows + 1),
    cols,
    placeOf,
    squareAt: ([row, col]) => nodeAt(0, row - 1, col),
  };
  const figures = ({ layout, palette }: Drawing): Shape[] =>
    titles.flatMap((text, floor): Shape[] => {
      const { side } = layout;
      const top = floor * (rows + 1) + 1;
      const squares = range(rows * cols).map((nth): Shape => {
        const row = Math.floor(nth / cols);
        const [x, y] = layout.point(top + row, nth % cols);
        const isWall = nodeAt(floor, row, nth % cols) === null;
        return {
          kind: "rect",
          x,
          y,
          width: side,
          height: side,
          stroke: palette.line,
          ...(isWall && { fill: palette.wall }),
        };
      });
      const [x, y] = layout.point(top, 0);
      const size = Math.min(15, side * TITLE, (1.7 * layout.view.width) / text.length);
      return [
        ...squares,
        { kind: "text", at: [x + 1, y - size], text, size, bold: true, align: "start", fill: palette.muted },
      ];
    });
  const { surround, ...look } = gridDecoration;
  replaceKind(problem, { ...kind, geometry, decoration: { ...look, hasRaster: false, figures } });
}
