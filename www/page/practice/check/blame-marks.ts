// How a broken step is drawn on the board.
import type { Breach, SearchEvent } from "../../../engine/wasm";
import type { Pointing, Snapshot } from "../../../scene/drawing";

/** The move that was made or missed, drawn as a refused one with a word on it. `event` is that of the step's tick. */
export function blamedMove(breach: Breach, event: SearchEvent, verdict: string): Snapshot["move"] {
  if (!("from" in breach)) return null;
  const { from, square: to } = breach;
  const via = breach.kind === "missed-move" ? breach.via : null;
  const isOff = event.kind === "off-board" && breach.kind !== "missed-move";
  return { event: { kind: isOff ? "off-board" : "wall", from, to, via, roll: null }, verdict };
}

export function blamedSquares(breach: Breach): NonNullable<Pointing["badges"]> {
  if (breach.kind === "answer") return [];
  const isMissed = breach.kind === "missed-move" || breach.kind === "missed-start";
  const blamed = { square: breach.square, sign: isMissed ? "missed" : "wrong" } as const;
  return breach.kind === "order" ? [blamed, { square: breach.nearer, sign: "missed" }] : [blamed];
}
