import type { Listing } from "../listings/source";
import type { Decoration } from "../scene/drawing";
import type { Geometry } from "../scene/geometry";
import type { Editing } from "./editing";

/** How the piece moves: by a die with so many faces, by leaps, given as their text, or along edges. */
export type Moves = { die: number } | { leap: string } | { directed: boolean };

/** All that differs between kinds of board, made for one problem. Each kind has a folder here. */
export interface BoardKind {
  readonly geometry: Geometry;
  readonly moves: Moves;
  readonly decoration: Decoration;
  readonly editing: Editing;
  readonly listing: Listing;
}
