// Snakes and ladders, and the way that a piece takes along them.

import { clamp, range, same } from "../../engine/squares";
import type { Square } from "../../engine/wasm";
import type { Drawing } from "../../scene/drawing";
import { type Jump, jumpsTaken } from "../../scene/geometry";
import { DETAILED, type Layout } from "../../scene/layout";
import { offset, type Point, polyline, type Shape, span } from "../../scene/shapes";

/** With more jumps than this, the faint ones are plain lines. */
const MOST_DRAWN = 120;

/** The middle line of a jump: straight for a ladder, winding for a snake. */
function spine(layout: Layout, from: number, to: number): Point[] {
  const head = layout.centre(from);
  const tail = layout.centre(to);
  if (to >= from) return [head, tail];
  const length = span(head, tail);
  const bends = clamp(Math.round(length / layout.side / 1.5), 2, 12);
  const sway = Math.min(layout.side * 0.3, length * 0.12) * (from % 2 ? 1 : -1);
  return range(bends * 10 + 1).map((index) => {
    const share = index / (bends * 10);
    return offset(head, tail, share * length, Math.sin(share * bends * Math.PI) * sway * Math.min(1, 0.4 + share * 4));
  });
}

/** The line of one move: a hop to where the die lands and then each jump that it takes. */
export function travel(layout: Layout, from: Square, to: Square, via: Square | null): Point[] {
  const start = layout.centre(from);
  const landed = via ?? to;
  const end = layout.centre(landed);
  const length = span(start, end);
  // A hop along a row arches over the squares between, upward unless the row is the top one.
  const isLevel = start[1] === end[1];
  const upward = (end[0] > start[0] ? -1 : 1) * (layout.geometry.placeOf(from)[0] === 0 ? -0.65 : 1);
  const arch = isLevel ? Math.min(layout.side * 0.62, length * 0.25) * upward : 0;
  const hop = range(13).map((index) =>
    offset(start, end, (length * index) / 12, arch * Math.sin((Math.PI * index) / 12)),
  );
  return [...hop, ...jumpsTaken(layout.geometry, via, to).flatMap((jump) => spine(layout, ...jump))];
}

function ladder({ layout, palette }: Drawing, from: number, to: number, alpha: number): Shape[] {
  const foot = layout.centre(from);
  const top = layout.centre(to);
  const { side } = layout;
  const length = span(foot, top);
  const across = (along: number, aside: number): Point => offset(foot, top, along, aside * side * 0.14);
  const rungs = clamp(Math.round(length / (side * 0.3)), 2, 300);
  const rails = [-1, 1].map((aside) => polyline([across(-side * 0.1, aside), across(length + side * 0.1, aside)]));
  const steps = range(rungs + 1).map((index) =>
    polyline([-1, 1].map((aside) => across((length * index) / rungs, aside))),
  );
  return [
    {
      kind: "path",
      d: [...rails, ...steps].join(""),
      stroke: palette.ladder,
      line: Math.max(1.2, side * 0.052),
      alpha,
    },
  ];
}

function snake({ layout, palette }: Drawing, from: number, to: number, alpha: number): Shape[] {
  const points = spine(layout, from, to);
  const { side } = layout;
  const [head = [0, 0], neck = head] = points;
  const flank = (sign: number): Point[] =>
    points.slice(1).map((point, index) => {
      const girth = side * 0.105 * Math.min(1, 0.75 + index * 0.08, 2.6 * (1 - (index + 1) / (points.length - 0.7)));
      return offset(point, points[index] ?? point, 0, girth * sign);
    });
  const face = (forward: number, aside: number): Point => offset(head, neck, -forward * side, aside * side);
  // One outline for head and body, so that a faint snake has no darker overlap.
  const skull = range(13).map((index) => {
    const angle = (index / 12 - 0.5) * 1.55 * Math.PI;
    return face(0.07 + Math.cos(angle) * 0.2, -Math.sin(angle) * (0.15 - 0.03 * Math.cos(angle)));
  });
  const fill = [palette["snake-a"], palette["snake-b"], palette["snake-c"]][from % 3] ?? "";
  const tongue =
    polyline([face(0.27, 0), face(0.37, 0), face(0.44, 0.05)]) + polyline([face(0.37, 0), face(0.44, -0.05)]);
  return [
    { kind: "path", d: `${polyline([...skull, ...flank(1), ...flank(-1).reverse()])}Z`, fill, alpha },
    {
      kind: "path",
      d: polyline(points.slice(3, -5)),
      stroke: palette.card,
      line: side * 0.05,
      dash: [0.1, side * 0.2],
      alpha: alpha * 0.9,
    },
    { kind: "path", d: tongue, stroke: palette.target, line: Math.max(1, side * 0.022), alpha },
    ...[-0.065, 0.065].flatMap((aside): Shape[] => [
      { kind: "circle", at: face(0.11, aside), radius: side * 0.042, fill: "#fff", alpha: Math.min(1, alpha * 2) },
      { kind: "circle", at: face(0.12, aside), radius: side * 0.021, fill: "#111", alpha: Math.min(1, alpha * 2) },
    ]),
  ];
}

function figure(drawing: Drawing, [from, to]: Jump, alpha: number): Shape[] {
  const { layout, palette } = drawing;
  if (from !== to) return (to > from ? ladder : snake)(drawing, from, to, alpha);
  return [
    {
      kind: "circle",
      at: layout.centre(from),
      radius: layout.side * 0.4,
      stroke: palette.ladder,
      line: 2,
      dash: [3, 4],
      alpha,
    },
  ];
}

export function litJumps(drawing: Drawing): Shape[] {
  const lit = drawing.layout.geometry.jumps.filter(([from]) => drawing.snapshot.litJumps.includes(from));
  return lit.slice(0, MOST_DRAWN).flatMap((jump) => figure(drawing, jump, 1));
}

export function jumps(drawing: Drawing): Shape[] {
  const { snapshot, layout, palette, pointing } = drawing;
  const lit = new Set([...snapshot.litJumps, ...(pointing.route ?? []).map(({ via }) => via)]);
  const pointedAt = (square: number): boolean => same(square, pointing.pointed) || same(square, pointing.cursor);
  const isLit = (jump: Jump): boolean => lit.has(jump[0]) || jump.some(pointedAt);
  const all = layout.geometry.jumps;
  const faint = all.filter((jump) => !isLit(jump));
  const lines = (upward: boolean): Shape => {
    const d = faint
      .filter(([from, to]) => to > from === upward)
      .map((jump) => polyline(jump.map((end) => layout.centre(end))));
    return {
      kind: "path",
      d: d.join(""),
      stroke: upward ? palette.ladder : palette["snake-a"],
      dash: upward ? [] : [3, 3],
      alpha: 0.45,
    };
  };
  const isPlain = all.length > MOST_DRAWN || (layout.side < DETAILED && all.length > 30);
  return [
    ...(isPlain ? [lines(true), lines(false)] : faint.flatMap((jump) => figure(drawing, jump, 0.42))),
    ...all
      .filter(isLit)
      .slice(0, MOST_DRAWN)
      .flatMap((jump) => figure(drawing, jump, 1)),
    ...(pointing.sketch ? figure(drawing, [Number(pointing.sketch[0]), Number(pointing.sketch[1])], 0.8) : []),
  ];
}
