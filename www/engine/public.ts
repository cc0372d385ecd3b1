// The types that the package exports. To users, who never meet the typed one, a position is its text.
export type {
  EventKind,
  Frame,
  Grain,
  PositionText as Position,
  Problem,
  ProblemInput,
  SearchEvent,
  Solution,
  Square,
} from "./types";
