// The squares: their colours, and the disc and number that tell each one's state.

import { same } from "../engine/squares";
import { readMarks } from "../trace/marks";
import type { Drawing, PlacedMark } from "./drawing";
import type { Area, Geometry } from "./geometry";
import { DETAILED } from "./layout";
import { shade } from "./palette";
import { linesBetweenSquares } from "./parts";
import { pixels } from "./pixels";
import { leading, type Point, polyline, type Shape } from "./shapes";

/** Of more layers than this, neighbouring ones are too alike in colour to show where a square ends. */
const FEW_LAYERS = 12;

function isRaster({ decoration, layout }: Drawing): boolean {
  return decoration.hasRaster && layout.side < DETAILED;
}

/** The marks of an area of a board, each where the drawing's layout puts its square. */
export function marksIn({ snapshot, layout }: Drawing, board: Geometry, places: Area): PlacedMark[] {
  const area = board.markedArea(places);
  const marks = readMarks(snapshot.marks(Uint32Array.from(area)));
  const walls = snapshot.walls ? readMarks(snapshot.walls(Uint32Array.from(area))) : marks;
  return marks.map((mark, nth) => {
    const square = board.markedSquare(area, nth);
    return Object.assign(mark, { square, at: layout.centre(square), isWall: walls[nth]?.state === "wall" });
  });
}

/** The marks of the squares in view; none when they are drawn as pixels. */
export function visibleMarks(drawing: Drawing): PlacedMark[] {
  if (isRaster(drawing)) return [];
  const { layout } = drawing;
  return marksIn(drawing, layout.geometry, layout.area).filter(({ at }) => layout.shows(at, layout.side));
}

/** The colour of a square that the search has reached. */
export function tint({ snapshot, palette }: Drawing, { distance, start }: PlacedMark): string {
  if (!snapshot.byStart) return shade(palette, distance, snapshot.layer);
  return palette.territories[start % palette.territories.length] ?? "";
}

export function ground(drawing: Drawing, marks: PlacedMark[]): Shape[] {
  if (isRaster(drawing)) return [pixels(drawing)];
  const { snapshot, decoration, layout, palette } = drawing;
  const shapes = marks.map((mark): Shape => {
    const { square, state } = mark;
    let fill = decoration.tile(palette, layout.geometry.placeOf(square));
    if (mark.isWall) fill = palette.wall;
    else if (state === "done" && !same(square, snapshot.hand)) fill = tint(drawing, mark);
    else if (state !== "unseen" && layout.side < DETAILED) fill = palette.queue;
    else if (state !== "unseen" && snapshot.byStart) fill = tint(drawing, mark);
    return { kind: "rect", ...layout.box(square), fill };
  });
  if (snapshot.layer > FEW_LAYERS && layout.side >= DETAILED)
    shapes.push({ kind: "path", d: linesBetweenSquares(layout), stroke: palette.card, alpha: 0.35 });
  for (const { square, onShortestPath } of snapshot.shortest ? marks : []) {
    if (!onShortestPath) continue;
    const { x, y } = layout.box(square);
    const inset = layout.side * 0.07;
    const box = { x: x + inset, y: y + inset, width: layout.side - 2 * inset, height: layout.side - 2 * inset };
    shapes.push({ kind: "rect", ...box, stroke: palette.target, line: Math.max(1.5, layout.side * 0.05) });
  }
  return shapes;
}

/** A line from each square to its parent. */
export function tree({ snapshot, layout, palette }: Drawing, marks: PlacedMark[]): Shape[] {
  if (!snapshot.tree) return [];
  const edges = marks.map(({ at, parent }) =>
    parent < 0 ? "" : polyline([layout.centre(layout.geometry.squareOfIndex(parent)), at]),
  );
  return [{ kind: "path", d: edges.join(""), stroke: palette.ink, line: Math.min(1.5, layout.side / 16), alpha: 0.5 }];
}

/** A number that fits a disc, or nothing if it could not be read. */
export function numberOn(at: Point, radius: number, value: number, fill: string): Extract<Shape, { kind: "text" }>[] {
  const text = `${value}`;
  const size = radius * Math.min(radius < 12 ? 1.35 : 1, 2.7 / text.length);
  return size < 7 ? [] : [{ kind: "text", at, text, size, fill, bold: true }];
}

export function discs(drawing: Drawing, marks: PlacedMark[]): Shape[] {
  const { snapshot, decoration, layout, palette, motion } = drawing;
  if (layout.side < DETAILED) return [];
  const arrivals = new Map(motion.grown < 1 ? motion.arrivals.map((event) => [String(event.to), event]) : []);
  return marks.flatMap((mark): Shape[] => {
    const { square, state, distance } = mark;
    if (state === "unseen" || state === "wall") return [];
    const isStart = layout.geometry.isStart(square);
    const arrival = arrivals.size > 0 && arrivals.get(String(square));
    const centre = arrival
      ? (leading(decoration.travel(layout, arrival.from ?? square, square, arrival.via), motion.grown).at(-1) ??
        mark.at)
      : mark.at;
    const disc = isStart ? { at: centre, radius: layout.side * 0.45 } : decoration.disc(layout.side, centre);
    const { at } = disc;
    const radius = disc.radius * (arrival ? 0.45 + 0.55 * motion.grown : 1);
    const line = Math.max(1.5, radius * 0.15);
    const shapes: Shape[] = [];
    let ink = palette["on-queue"];
    if (same(square, snapshot.hand))
      shapes.push({ kind: "circle", at, radius, fill: palette.queue, stroke: palette.ink, line: line * 1.2 });
    else if (state === "frontier")
      shapes.push({ kind: "circle", at, radius, fill: palette.queue, stroke: palette["queue-edge"], line: 1 });
    else {
      ink = palette.ink;
      // On a wall the number could not be read.
      if (state === "done" && mark.isWall) shapes.push({ kind: "circle", at, radius, fill: tint(drawing, mark) });
      if (state === "next")
        shapes.push({
          kind: "circle",
          at,
          radius: radius - line / 2,
          fill: palette.card,
          stroke: palette["queue-edge"],
          line,
        });
    }
    const halo =
      state === "done" &&
      !same(square, snapshot.hand) &&
      (snapshot.tree || snapshot.edges?.areShown || decoration.hasFigures);
    const behind = halo ? { stroke: tint(drawing, mark), line: radius * 0.5 } : {};
    if (!isStart) shapes.push(...numberOn(at, radius, distance, ink).map((text) => ({ ...text, ...behind })));
    if (mark.times > 1 && layout.side >= decoration.smallestWithRepeats) {
      const corner: Point = [mark.at[0] + layout.side * 0.47, mark.at[1] - layout.side * 0.35];
      const text = `×${mark.times > 999 ? `${Math.floor(mark.times / 1000)}k` : mark.times}`;
      shapes.push({
        kind: "text",
        at: corner,
        text,
        size: Math.max(9, layout.side * 0.24),
        bold: true,
        align: "end",
        fill: palette.target,
        stroke: palette.card,
        line: 3,
      });
    }
    return shapes;
  });
}
