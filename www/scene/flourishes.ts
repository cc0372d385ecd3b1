// What marks the beginning of a spread, and a right answer.
import { range } from "../engine/squares";
import type { Drawing, PlacedMark } from "./drawing";
import { SMALLEST_MARKER } from "./pieces";
import { type Point, polyline, type Shape } from "./shapes";
import { tint } from "./squares";

/** The radii of the ripples, in squares. */
const RIPPLES = [0.95, 1.55, 2.15];
const RAYS = 10;
const MOST_BURSTS = 40;

/** Ripples around each start, before a search with no target has taken a step. */
export function ripples(drawing: Drawing, marks: PlacedMark[]): Shape[] {
  const { snapshot, layout, palette } = drawing;
  const { fewStarts, isStart } = layout.geometry;
  if (snapshot.problem.target !== null || snapshot.trace.moment.tick > 0 || fewStarts.length === 0) return [];
  return marks
    .filter(({ square }) => isStart(square))
    .flatMap((mark) =>
      RIPPLES.map((radius, nth): Shape => {
        const stroke = snapshot.byStart ? tint(drawing, mark) : palette.queue;
        return {
          kind: "circle",
          at: mark.at,
          radius: radius * layout.side,
          stroke,
          line: layout.side * (0.4 - nth * 0.12),
          alpha: 0.8 - nth * 0.22,
        };
      }),
    );
}

/** Rays that fly from the squares of a right answer, and fade. */
export function bursts({ pointing, motion, layout, palette }: Drawing): Shape[] {
  const { cheered } = motion;
  if (cheered >= 1) return [];
  const squares = (pointing.cheer ?? []).filter((square) => layout.has(square)).slice(0, MOST_BURSTS);
  const reach = Math.max(layout.side, SMALLEST_MARKER) * (squares.length > 1 ? 0.5 : 1.3);
  const flown = 1 - (1 - cheered) ** 3;
  return squares.flatMap((square) => {
    const [x, y] = layout.centre(square);
    return range(RAYS).map((nth): Shape => {
      const angle = (nth / RAYS) * 2 * Math.PI;
      const at = (share: number): Point => {
        const radius = layout.side * 0.45 + reach * share;
        return [x + Math.cos(angle) * radius, y + Math.sin(angle) * radius];
      };
      const stroke = nth % 2 ? palette.queue : palette.good;
      return { kind: "path", d: polyline([at(cheered), at(flown)]), stroke, line: 4, alpha: 1 - cheered ** 3 };
    });
  });
}
