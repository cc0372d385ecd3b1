// The squares: their colours, and the disc and number that tell each one's state.

import { range, same, squareOfIndex } from "../engine/squares";
import type { Square } from "../engine/wasm";
import { type Mark, readMarks } from "../model/marks";
import { travel } from "./jumps";
import { DETAILED, placeOf } from "./layout";
import { shade } from "./palette";
import { pixels } from "./pixels";
import { leading, type Point, polyline, type Shape } from "./shapes";
import type { Drawing } from "./subject";

/** Of more layers than this, neighbouring ones are too alike in colour to show where a square ends. */
const FEW_LAYERS = 12;

interface PlacedMark extends Mark {
  square: Square;
  at: Point;
}

function isRaster({ subject, layout }: Drawing): boolean {
  return subject.problem.board === "knight" && layout.side < DETAILED;
}

/** The marks of the squares in view; none when they are drawn as pixels. */
export function visibleMarks(drawing: Drawing): PlacedMark[] {
  if (isRaster(drawing)) return [];
  const { subject, layout } = drawing;
  const { problem } = subject;
  const [row, col, rows, cols] = problem.board === "knight" ? layout.area : [0, 0, 1, problem.size + 1];
  const placed = readMarks(subject.marks(Uint32Array.of(row, col, rows, cols))).map((mark, index) => {
    const square: Square = problem.board === "knight" ? [row + Math.floor(index / cols), col + (index % cols)] : index;
    return Object.assign(mark, { square, at: layout.centre(square) });
  });
  return placed.filter(({ square, at }) => (square !== 0 || problem.start === 0) && layout.shows(at, layout.side));
}

function grid({ layout, palette }: Drawing): Shape {
  const [[row, col, rows, cols], { side }] = [layout.area, layout];
  const across = range(rows, row).map((line) => `M${layout.point(line, col)}h${cols * side}`);
  const down = range(cols, col).map((line) => `M${layout.point(row, line)}v${rows * side}`);
  return { kind: "path", d: [...across, ...down].join(""), stroke: palette.card, alpha: 0.35 };
}

export function ground(drawing: Drawing, marks: PlacedMark[]): Shape[] {
  if (isRaster(drawing)) return [pixels(drawing)];
  const { subject, layout, palette } = drawing;
  const shapes = marks.map(({ square, state, distance }): Shape => {
    const [row, col] = placeOf(subject.problem, square);
    let fill = (row + col) % 2 ? palette.dark : palette.light;
    if (state === "wall") fill = palette.wall;
    else if (state === "done" && !same(square, subject.hand)) fill = shade(palette, distance, subject.layer);
    else if (state !== "unseen" && layout.side < DETAILED) fill = palette.queue;
    return { kind: "rect", ...layout.box(square), fill };
  });
  if (subject.problem.board === "snakes") {
    const [x, y] = layout.origin;
    shapes.push({
      kind: "rect",
      x,
      y,
      width: layout.cols * layout.side,
      height: layout.rows * layout.side,
      stroke: palette.line,
      line: 1.5,
    });
  }
  if (subject.layer > FEW_LAYERS && layout.side >= DETAILED) shapes.push(grid(drawing));
  for (const { square, onShortestPath } of subject.shortest ? marks : []) {
    if (!onShortestPath) continue;
    const [{ x, y }, inset] = [layout.box(square), layout.side * 0.07];
    const box = { x: x + inset, y: y + inset, width: layout.side - 2 * inset, height: layout.side - 2 * inset };
    shapes.push({ kind: "rect", ...box, stroke: palette.target, line: Math.max(1.5, layout.side * 0.05) });
  }
  return shapes;
}

/** A line from each square to its parent. */
export function tree({ subject, layout, palette }: Drawing, marks: PlacedMark[]): Shape[] {
  if (!subject.tree) return [];
  const edges = marks.map(({ at, parent }) =>
    parent < 0 ? "" : polyline([layout.centre(squareOfIndex(subject.problem, parent)), at]),
  );
  return [{ kind: "path", d: edges.join(""), stroke: palette.ink, line: Math.min(1.5, layout.side / 16), alpha: 0.5 }];
}

/** The numbers that a snakes board has printed in its corners. */
export function printedNumbers({ subject, layout, palette }: Drawing, marks: PlacedMark[]): Shape[] {
  if (subject.problem.board !== "snakes" || layout.side < 24) return [];
  const size = Math.max(8.5, layout.side * 0.2);
  return marks.flatMap(({ square }): Shape[] => {
    const { x, y } = layout.box(square);
    const text = {
      kind: "text",
      at: [x + size * 0.25, y + size * 0.68],
      text: `${square}`,
      size,
      align: "start",
    } as const;
    return [
      { ...text, fill: palette.light, stroke: palette.light, line: 2.5, alpha: 0.6 },
      { ...text, fill: palette.ink, alpha: 0.85 },
    ];
  });
}

/** Where a square's disc sits, and how large: on a snakes board it leaves the printed number clear. */
export function discAt({ subject, layout }: Drawing, [x, y]: Point): { at: Point; radius: number } {
  const { side } = layout;
  if (subject.problem.board === "snakes" && side >= 24)
    return { at: [x + side * 0.06, y + side * 0.11], radius: side * 0.29 };
  return { at: [x, y], radius: side * (side < 30 ? 0.43 : 0.34) };
}

/** A number that fits a disc, or nothing if it could not be read. */
export function numberOn(at: Point, radius: number, value: number, fill: string): Extract<Shape, { kind: "text" }>[] {
  const text = `${value}`;
  const size = radius * Math.min(radius < 12 ? 1.35 : 1, 2.7 / text.length);
  return size < 7 ? [] : [{ kind: "text", at, text, size, fill, bold: true }];
}

export function discs(drawing: Drawing, marks: PlacedMark[]): Shape[] {
  const { subject, layout, palette, motion } = drawing;
  if (layout.side < DETAILED) return [];
  const arrivals = new Map(motion.grown < 1 ? motion.arrivals.map((event) => [String(event.to), event]) : []);
  const start = layout.centre(subject.problem.start);
  return marks.flatMap((mark): Shape[] => {
    const { square, state, distance } = mark;
    if (state === "unseen" || state === "wall") return [];
    const isStart = mark.at[0] === start[0] && mark.at[1] === start[1];
    const arrival = arrivals.size > 0 && arrivals.get(String(square));
    const centre = arrival
      ? (leading(travel(layout, arrival.from ?? square, square, arrival.via), motion.grown).at(-1) ?? mark.at)
      : mark.at;
    const disc = isStart ? { at: centre, radius: layout.side * 0.45 } : discAt(drawing, centre);
    const { at } = disc;
    const radius = disc.radius * (arrival ? 0.45 + 0.55 * motion.grown : 1);
    const line = Math.max(1.5, radius * 0.15);
    const shapes: Shape[] = [];
    let ink = palette["on-queue"];
    if (same(square, subject.hand))
      shapes.push({ kind: "circle", at, radius, fill: palette.queue, stroke: palette.ink, line: line * 1.2 });
    else if (state === "frontier")
      shapes.push({ kind: "circle", at, radius, fill: palette.queue, stroke: palette["queue-edge"], line: 1 });
    else {
      ink = palette.ink;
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
    const halo = state === "done" && ink === palette.ink && (subject.tree || subject.problem.board === "snakes");
    const behind = halo ? { stroke: shade(palette, distance, subject.layer), line: radius * 0.5 } : {};
    if (!isStart) shapes.push(...numberOn(at, radius, distance, ink).map((text) => ({ ...text, ...behind })));
    if (mark.times > 1 && layout.side >= (subject.problem.board === "knight" ? 24 : 44)) {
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
