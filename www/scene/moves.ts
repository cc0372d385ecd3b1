// The moves of the square in hand: earlier ones faint, the present one an arrow with its verdict.

import { clamp } from "../engine/squares";
import type { SearchEvent, Square } from "../engine/wasm";
import type { Drawing } from "./drawing";
import { DETAILED } from "./layout";
import { leading, offset, type Point, polyline, type Shape, span } from "./shapes";

/** The line of a move from the edge of one disc to that of the next, or to where it leaves the board. */
export function shaft(drawing: Drawing, { kind, from, to, via }: Omit<SearchEvent, "roll">): Point[] {
  const { layout, decoration } = drawing;
  if (from === null || to === null) return [];
  const isOff = kind === "off-board";
  const points = isOff ? decoration.exit(layout, from, to) : decoration.travel(layout, from, via ?? to, null);
  const length = points.reduce((sum, point, index) => sum + span(points[index - 1] ?? point, point), 0);
  const gap = Math.min(decoration.disc(layout.side, [0, 0]).radius + 2, length * (isOff ? 0.9 : 0.36));
  const front = isOff ? length : length - gap;
  return leading(leading(points, front / length).reverse(), 1 - gap / front).reverse();
}

export function lineBetween(drawing: Drawing, from: Square, to: Square): Point[] {
  return shaft(drawing, { kind: "enqueue", from, to, via: null });
}

/** A closed triangle on the last point of a line. */
export function arrowhead(points: readonly Point[], length: number): string {
  const tip = points.at(-1);
  const before = points.at(-2);
  if (!tip || !before) return "";
  const barb = (aside: number): Point => offset(tip, before, length, aside * length * 0.5);
  return `${polyline([barb(-1), tip, barb(1)])}Z`;
}

export function cross([x, y]: Point, arm: number): string {
  return (
    polyline([
      [x - arm, y - arm],
      [x + arm, y + arm],
    ]) +
    polyline([
      [x - arm, y + arm],
      [x + arm, y - arm],
    ])
  );
}

export function moves(drawing: Drawing): Shape[] {
  const { snapshot, layout, palette } = drawing;
  if (layout.side < DETAILED) {
    return snapshot.hand === null
      ? []
      : [{ kind: "circle", at: layout.centre(snapshot.hand), radius: 7, stroke: palette.ink, line: 2 }];
  }
  const shapes = snapshot.tries
    .filter(({ kind }) => kind === "enqueue" || kind === "seen")
    .map((event): Shape => {
      const isNew = event.kind === "enqueue";
      return {
        kind: "path",
        d: polyline(shaft(drawing, event)),
        stroke: palette.ink,
        line: isNew ? 1.6 : 1.3,
        dash: isNew ? [] : [2, 4],
        alpha: 0.6,
      };
    });
  if (!snapshot.move) return shapes;
  const { event, verdict } = snapshot.move;
  const points = shaft(drawing, event);
  const tip = points.at(-1);
  if (!tip) return shapes;
  const kind = verdict === null ? "enqueue" : event.kind;
  const isRefused = kind === "wall" || kind === "off-board";
  const stroke = isRefused ? palette.target : palette.ink;
  const line = clamp(layout.side * 0.05, 2, 4);
  const head = isRefused ? cross(tip, line * 1.8) : arrowhead(points, line * 3.6);
  shapes.push(
    { kind: "path", d: polyline(points) + head, stroke: palette.card, line: line + 3, alpha: 0.75 },
    { kind: "path", d: polyline(points), stroke, line, dash: kind === "enqueue" ? [] : [line * 1.5, line * 2.2] },
    { kind: "path", d: head, stroke, line: isRefused ? line : 1.5, ...(isRefused ? {} : { fill: stroke }) },
  );
  return shapes;
}
