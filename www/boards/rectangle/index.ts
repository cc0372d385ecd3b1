// What the knight's board and the grid share: all but their look and their choice of moves.
import type { RectangleSetup } from "../../engine/wasm";
import type { Decoration } from "../../scene/drawing";
import type { BoardKind } from "../kind";
import { withStartMoved } from "./edits";
import { rectangleGeometry } from "./geometry";
import { rectangleListing } from "./listing";
import { inChessNames } from "./refusals";
import { type OwnSettings, rectangleSettings, spellLeaps } from "./settings";
import { rectangleTools } from "./tools";

export function rectangleBoard(problem: RectangleSetup, decoration: Decoration, own: OwnSettings): BoardKind {
  const geometry = rectangleGeometry(problem);
  return {
    geometry,
    moves: { leap: spellLeaps(problem.leap) },
    decoration,
    editing: {
      tools: rectangleTools(problem, geometry),
      smallProblem: { board: problem.board, size: 5, leap: problem.leap },
      sizeName: () => problem.size.join(" × "),
      settingsName: (words) => words.settings.sizeAndMaze,
      settings: (bench) => rectangleSettings(bench, problem, geometry, own),
      reword: (refusal, coordinates) => (coordinates === "a1" ? inChessNames(refusal, problem) : refusal),
      moveStart: (from, to) => withStartMoved(problem, from, to),
    },
    listing: rectangleListing(problem),
  };
}
