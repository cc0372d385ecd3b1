import type { KnightSetup } from "../../engine/wasm";
import type { BoardKind } from "../kind";
import { knightDecoration } from "./decoration";
import { knightGeometry } from "./geometry";
import { knightListing } from "./listing";
import { knightSettings } from "./settings";
import { knightTools } from "./tools";

export function knightBoard(problem: KnightSetup): BoardKind {
  const geometry = knightGeometry(problem);
  return {
    geometry,
    decoration: knightDecoration,
    editing: {
      tools: knightTools(problem),
      sizeName: () => problem.size.join(" × "),
      settings: (bench) => knightSettings(bench, problem, geometry),
    },
    listing: knightListing(problem),
  };
}
