// A chequered rectangle, crossed by a knight or another leaper.
import { html } from "lit/html.js";
import type { RectangleSetup } from "../../engine/wasm";
import type { Decoration } from "../../scene/drawing";
import { chequered } from "../../scene/parts";
import { field } from "../../widgets";
import type { BoardKind } from "../kind";
import { rectangleBoard } from "../rectangle";
import { rectangleDecoration } from "../rectangle/decoration";
import { leapButton } from "../rectangle/settings";

const KNIGHT =
  "M-23 35v-5q0-4 4-4h40q4 0 4 4v5zM-16 23c0-11 11-14 14-25-5 3-9 1-12 5-3 4-7 5-10 3-5-2-6-6-4-10 5-7 7-13 13-19q3-3 7-4l1-10 8 8c18 1 25 24 20 52z" +
  "M-13-16a2.4 2.4 0 1 0 4.8 0 2.4 2.4 0 1 0-4.8 0z";
const LEAPS = [
  [1, 2],
  [0, 1],
  [1, 1],
  [1, 3],
  [2, 3],
] as const;

const decoration: Decoration = {
  ...rectangleDecoration,
  piece: { path: KNIGHT, size: 0.92 },
  moveMs: 300,
  tile: chequered,
};

export function knightBoard(problem: RectangleSetup): BoardKind {
  return rectangleBoard(problem, decoration, {
    sides: [5, 8, 20, 50, 300],
    mazeLeap: [0, 1],
    moves: ({ words: { settings } }, leap, setLeap) =>
      html`${field(settings.leap, leap, setLeap)}
        ${LEAPS.map(([a, b]) => leapButton([[a, b]], `${a},${b}`, settings.leapName(a, b), leap, setLeap))}`,
  });
}
