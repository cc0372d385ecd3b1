// The path at the end of a search, and the way to a square that is asked about.

import { clamp } from "../engine/squares";
import type { Stop } from "../model/trace";
import type { Drawing } from "./drawing";
import { DETAILED } from "./layout";
import { leading, type Point, polyline, type Shape } from "./shapes";
import { numberOn } from "./squares";
import { die } from "./tags";

/** A longer path is thinned out while its squares are smaller than a pixel or so. */
const MOST_POINTS = 4000;

function leg({ layout, decoration }: Drawing, stops: Stop[], index: number): Point[] {
  const [from, to] = [stops[index - 1], stops[index]];
  return from && to ? decoration.travel(layout, from.square, to.square, to.via) : [];
}

/** The line through the first `moves` moves, which need not be a whole number. */
function lineThrough(drawing: Drawing, stops: Stop[], moves: number): Point[] {
  const whole = Math.floor(moves);
  const stride = whole > MOST_POINTS ? Math.ceil(1.5 / drawing.layout.side) : 1;
  const points: Point[] = [];
  for (let index = 1; index <= whole; index += stride)
    points.push(...leg(drawing, stops, index).slice(index > 1 ? 1 : 0));
  return [...points, ...leading(leg(drawing, stops, whole + 1), moves - whole)];
}

function movesWalked({ snapshot, motion }: Drawing): number {
  return Math.max(0, snapshot.path.length - 1) * motion.walked;
}

/** Where the piece is while it walks the path. */
export function walker(drawing: Drawing): Point | undefined {
  const moves = movesWalked(drawing);
  return leading(leg(drawing, drawing.snapshot.path, Math.floor(moves) + 1), moves % 1).at(-1);
}

export function pathLine(drawing: Drawing): Shape[] {
  const { snapshot, layout, palette } = drawing;
  if (snapshot.path.length < 2) return [];
  const d = polyline(lineThrough(drawing, snapshot.path, movesWalked(drawing)));
  const line = clamp(layout.side * 0.075, 2, 6);
  return [
    { kind: "path", d, stroke: palette.card, line: line + Math.min(3, layout.side), alpha: 0.8 },
    { kind: "path", d, stroke: palette.target, line },
  ];
}

export function routeLine(drawing: Drawing): Shape[] {
  const { layout, palette, pointing } = drawing;
  const stops = pointing.route ?? [];
  if (stops.length < 2) return [];
  const line = clamp(layout.side * 0.045, 1.5, 3);
  return [
    {
      kind: "path",
      d: polyline(lineThrough(drawing, stops, stops.length - 1)),
      stroke: palette.ink,
      line,
      dash: [0.1, line * 2],
    },
  ];
}

/** The numbered squares of the path, and the die for each roll. */
export function pathStops(drawing: Drawing): Shape[] {
  const { snapshot, decoration, layout, palette } = drawing;
  if (layout.side < DETAILED) return [];
  const dice: Shape[] = [];
  const stops = snapshot.path
    .slice(0, Math.floor(movesWalked(drawing)) + 1)
    .flatMap(({ square, roll }, index): Shape[] => {
      const [from, centre] = [snapshot.path[index - 1], layout.centre(square)];
      if (!from || !layout.shows(centre, layout.side * 8)) return [];
      dice.push(...die(drawing, from.square, roll));
      const { at, radius } = decoration.disc(layout.side, centre);
      return [
        { kind: "circle", at, radius, fill: palette.target, stroke: palette.card, line: 1.5 },
        ...numberOn(at, radius, index, palette.paper),
      ];
    });
  return [...stops, ...dice];
}
