// A maze on squared paper, crossed by a plain token that steps four ways or eight.
import { html, nothing } from "lit/html.js";
import type { RectangleSetup } from "../../engine/wasm";
import type { Decoration, Drawing } from "../../scene/drawing";
import { DETAILED } from "../../scene/layout";
import { linesBetweenSquares } from "../../scene/parts";
import type { Shape } from "../../scene/shapes";
import { field } from "../../widgets";
import type { BoardKind } from "../kind";
import { rectangleBoard } from "../rectangle";
import { rectangleDecoration } from "../rectangle/decoration";
import { leapButton, spellLeaps } from "../rectangle/settings";

const TOKEN = "M-27 0a27 27 0 1 0 54 0 27 27 0 1 0-54 0z";
const FOUR_WAYS = [[0, 1]] as const;
const EIGHT_WAYS = [...FOUR_WAYS, [1, 1]] as const;

function rules({ layout, palette }: Drawing): Shape[] {
  return layout.side < DETAILED
    ? []
    : [{ kind: "path", d: linesBetweenSquares(layout), stroke: palette.muted, alpha: 0.25 }];
}

export const gridDecoration: Decoration = {
  ...rectangleDecoration,
  piece: { path: TOKEN, size: 0.92 },
  moveMs: 160,
  tile: (palette) => palette.light,
  figures: rules,
};

export function gridBoard(problem: RectangleSetup): BoardKind {
  return rectangleBoard(problem, gridDecoration, {
    sides: [5, 9, 21, 51, 201],
    mazeLeap: problem.leap,
    moves({ words: { settings } }, leap, setLeap) {
      // Any other leap came by a link, and must still be seen.
      const isUsual = [FOUR_WAYS, EIGHT_WAYS].some((ways) => spellLeaps(ways) === leap);
      return html`${leapButton(FOUR_WAYS, settings.fourWays, settings.fourWays, leap, setLeap)}
        ${leapButton(EIGHT_WAYS, settings.eightWays, settings.eightWays, leap, setLeap)}
        ${isUsual ? nothing : field(settings.leap, leap, setLeap)}`;
    },
  });
}
