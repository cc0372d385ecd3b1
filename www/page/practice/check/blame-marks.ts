// How a broken step is drawn on the board.
import type { SearchEvent, Square } from "../../../engine/wasm";
import type { Pointing, Snapshot } from "../../../scene/drawing";
import type { Blame } from "../../common/programs/queue-log";

type Breach = Blame["breach"];

/** The square that a step is about, if the picture has it. */
export function blamedSquare(breach: Breach): Square | null {
  return "square" in breach ? breach.square.square : null;
}

export function squareInHand(breach: Breach): Square | null {
  return "from" in breach ? breach.from.square : null;
}

/** The move that was made or missed, drawn as a refused one with a word on it. `event` is that of the step's tick. */
export function blamedMove(breach: Breach, event: SearchEvent, verdict: string): Snapshot["move"] {
  const from = squareInHand(breach);
  const to = blamedSquare(breach);
  if (from === null || to === null) return null;
  const via = breach.kind === "missed-move" ? (breach.via?.square ?? null) : null;
  const isOff = event.kind === "off-board" && breach.kind !== "missed-move";
  return { event: { kind: isOff ? "off-board" : "wall", from, to, via, roll: null }, verdict };
}

export function blamedSquares(breach: Breach): NonNullable<Pointing["badges"]> {
  const badge = (square: Square | null, sign: "missed" | "wrong") => (square === null ? [] : [{ square, sign }]);
  const blamed = badge(blamedSquare(breach), breach.kind.startsWith("missed-") ? "missed" : "wrong");
  return breach.kind === "order" ? [...blamed, ...badge(breach.nearer.square, "missed")] : blamed;
}
