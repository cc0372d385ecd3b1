// The path at the end of a search, and the way to a square that is asked about.

import { clamp, same } from "../engine/squares";
import type { Route } from "../trace/route";
import type { Drawing } from "./drawing";
import { DETAILED } from "./layout";
import { leading, type Point, polyline, type Shape, span } from "./shapes";
import { numberOn } from "./squares";
import { stretchesInView } from "./stretches";
import { die } from "./tags";

/** A path that winds over the whole view is drawn so thin that it covers no more than this share of it. */
const MOST_INK = 0.25;

function leg({ layout, decoration }: Drawing, route: Route, index: number): Point[] {
  const from = route.at(index - 1);
  const to = route.at(index);
  return from && to ? decoration.travel(layout, from.square, to.square, to.via) : [];
}

/** The lines in view of the first `moves` moves, which need not be a whole number. */
function linesThrough(drawing: Drawing, route: Route, moves: number): Point[][] {
  const whole = Math.floor(moves);
  const lines: Point[][] = [];
  let reached = -1;
  const extend = (from: number, points: Point[]): void => {
    if (from === reached) lines.at(-1)?.push(...points.slice(1));
    else lines.push(points);
  };
  for (const { from, to, start, end } of stretchesInView(drawing.layout, route, whole)) {
    extend(from, to - from === 1 ? leg(drawing, route, to) : [start, end]);
    reached = to;
  }
  extend(whole, leading(leg(drawing, route, whole + 1), moves - whole));
  return lines;
}

/** How much of the view these lines would cover for each pixel of their width. */
function density({ layout: { view } }: Drawing, lines: Point[][]): number {
  const inside = ([x, y]: Point): Point => [clamp(x - view.x, 0, view.width), clamp(y - view.y, 0, view.height)];
  let length = 0;
  for (const line of lines)
    for (const [nth, at] of line.entries()) length += span(inside(line[nth - 1] ?? at), inside(at));
  // On a very narrow board, even one straight line would count as a blot.
  return length / (Math.max(view.width, 2 * DETAILED) * Math.max(view.height, 2 * DETAILED));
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
  const lines = linesThrough(drawing, snapshot.path, movesWalked(drawing));
  const d = lines.map(polyline).join("");
  const line = clamp(layout.side * 0.075, 2, 6);
  const widest = MOST_INK / density(drawing, lines);
  if (layout.side < DETAILED && widest < line) return [{ kind: "path", d, stroke: palette.target, line: widest }];
  return [
    { kind: "path", d, stroke: palette.card, line: line + Math.min(3, layout.side), alpha: 0.8 },
    { kind: "path", d, stroke: palette.target, line },
  ];
}

export function routeLine(drawing: Drawing): Shape[] {
  const { snapshot, layout, palette, pointing } = drawing;
  const stops = snapshot.walk ?? pointing.route ?? [];
  if (stops.length < 2) return [];
  const line = clamp(layout.side * 0.045, 1.5, 3);
  return [
    {
      kind: "path",
      d: linesThrough(drawing, stops, stops.length - 1)
        .map(polyline)
        .join(""),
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
  const stops = stretchesInView(layout, snapshot.path, Math.floor(movesWalked(drawing))).flatMap(
    ({ to: index, end: centre }): Shape[] => {
      const from = snapshot.path.at(index - 1);
      const stop = snapshot.path.at(index);
      if (!from || !stop || !layout.shows(centre, layout.side * 8)) return [];
      dice.push(...die(drawing, from.square, stop.roll));
      if (same(stop.square, snapshot.piece)) return [];
      const { at, radius } = decoration.disc(layout.side, centre);
      return [
        { kind: "circle", at, radius, fill: palette.target, stroke: palette.card, line: 1.5 },
        ...numberOn(at, radius, index, palette.paper),
      ];
    },
  );
  return [...stops, ...dice];
}
