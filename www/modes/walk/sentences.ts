import type { Setup, Square } from "../../engine/wasm";
import type { Words } from "../../locales/types";
import type { Attempt } from "./attempt";

/** Where the piece has come to, or how the walk compares with the search. */
export function walkSentence(attempt: Attempt, refused: Square | null, { target }: Setup, { walk }: Words): string {
  const { here, length, detour, moves, stops } = attempt;
  if (target === null) return walk.noTarget;
  if (detour !== undefined) return detour > 0 ? walk.longer(length, length - detour) : walk.shortest(length);
  if (moves.length === 0) return walk.stuck(here);
  if (refused !== null) return `${walk.refused(refused)} ${walk.pick}`;
  const via = stops.at(-1)?.via ?? null;
  const ride = via === null ? "" : walk.rode(Number(via), Number(here));
  return length === 0 ? walk.pick : `${ride} ${walk.stands(here, length)}`;
}
