// A graph whose nodes are the squares of several floors, drawn as grids one above another.
import { range } from "../../engine/squares";
import type { GraphSetup, Square } from "../../engine/wasm";
import type { Drawing } from "../../scene/drawing";
import type { Geometry, Place } from "../../scene/geometry";
import type { Point, Shape } from "../../scene/shapes";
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
  const topOf = (floor: number): number => floor * (rows + 1) + 1;
  const figures = ({ layout, palette }: Drawing): Shape[] =>
    range(titles.length).flatMap((floor) =>
      range(rows * cols).map((nth): Shape => {
        const row = Math.floor(nth / cols);
        const [x, y] = layout.point(topOf(floor) + row, nth % cols);
        const fill = nodeAt(floor, row, nth % cols) === null && { fill: palette.wall };
        return { kind: "rect", x, y, width: layout.side, height: layout.side, stroke: palette.line, ...fill };
      }),
    );
  const headings = ({ layout, palette }: Drawing): Shape[] =>
    titles.flatMap((text, floor): Shape[] => {
      const size = Math.min(15, layout.side * TITLE);
      const at: Point = [layout.view.x + layout.view.width / 2, layout.point(topOf(floor), 0)[1] - size];
      const paint = { fill: palette.muted, stroke: palette.paper, line: 4 };
      return layout.shows(at) ? [{ kind: "text", at, text, size, bold: true, ...paint }] : [];
    });
  const { surround, ...look } = gridDecoration;
  replaceKind(problem, { ...kind, geometry, decoration: { ...look, hasRaster: false, figures, headings } });
}
