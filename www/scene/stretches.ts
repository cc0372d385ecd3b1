// The part of a route that is in view, found without looking at most of its stops.
import { range } from "../engine/squares";
import type { Route } from "../trace/route";
import { DETAILED, type Layout } from "./layout";
import { type Point, span } from "./shapes";

/** A route with no more moves than this is drawn whole. */
const FEW_MOVES = 500;
/** More than a snakes board or the layers have squares, so only a route across a rectangle is ever simplified. */
const MOST_STRETCHES = 12_000;

/** The moves from one stop to a later one, and where these two lie. Several moves are drawn as one straight line. */
export interface Stretch {
  from: number;
  to: number;
  start: Point;
  end: Point;
}

/**
 * Halves the first `moves` moves again and again. A stretch is dropped once it is too short to reach the view, and
 * kept whole once it is straight. Where too many would be left, their corners are cut.
 */
export function stretchesInView(layout: Layout, route: Route, moves: number): Stretch[] {
  const { view, side, geometry } = layout;
  const centre = (nth: number): Point => layout.centre(route.at(nth)?.square ?? geometry.problem.start);
  const stretch = (from: number, to: number): Stretch => ({ from, to, start: centre(from), end: centre(to) });
  if (moves <= FEW_MOVES) return range(moves).map((from) => stretch(from, from + 1));

  const longest = ({ from, to }: Stretch): number => (to - from) * geometry.longestMove * side;
  const outside = ([x, y]: Point): number =>
    Math.hypot(Math.max(0, view.x - x, x - view.x - view.width), Math.max(0, view.y - y, y - view.y - view.height));
  const mayShow = (part: Stretch): boolean => outside(part.start) + outside(part.end) <= longest(part) + side;
  // Large squares have a number on each stop.
  const isStraight = (part: Stretch): boolean => side < DETAILED && span(part.start, part.end) > longest(part) - 1e-6;

  let stretches = [stretch(0, moves)];
  for (let most = moves; most > 1; most = Math.ceil(most / 2)) {
    const finer: Stretch[] = [];
    for (const part of stretches) {
      const { from, to, start, end } = part;
      if (to - from === 1 || isStraight(part)) finer.push(part);
      else {
        const middle = (from + to) >> 1;
        const at = centre(middle);
        const halves = [
          { from, to: middle, start, end: at },
          { from: middle, to, start: at, end },
        ];
        finer.push(...halves.filter(mayShow));
      }
      if (finer.length > MOST_STRETCHES) return stretches;
    }
    stretches = finer;
  }
  return stretches;
}
