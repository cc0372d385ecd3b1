import type { SnakesSetup } from "../../engine/wasm";
import type { BoardKind } from "../kind";
import { snakesDecoration } from "./decoration";
import { snakesGeometry } from "./geometry";
import { snakesListing } from "./listing";
import { snakesSettings } from "./settings";
import { deleteJump, snakesTools } from "./tools";

export function snakesBoard(problem: SnakesSetup): BoardKind {
  const geometry = snakesGeometry(problem);
  return {
    geometry,
    moves: { die: problem.die },
    decoration: snakesDecoration,
    editing: {
      tools: snakesTools(problem),
      smallProblem: { board: "snakes", size: 20, die: 3, jumps: "3-11,17-6" },
      sizeName: (words) => words.squares(problem.size),
      settingsName: (words) => words.settings.open,
      settings: (bench) => snakesSettings(bench, problem, geometry),
      erase: (bench, square) => deleteJump(bench, problem, square),
    },
    listing: snakesListing(problem),
  };
}
