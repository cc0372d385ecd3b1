// Words for one square.
import { kindOf } from "../boards";
import { same } from "../engine/squares";
import type { Square } from "../engine/wasm";
import type { Words } from "../locales/types";
import { jumpFrom } from "../scene/geometry";
import { markOf } from "../trace/marks";
import type { Session } from "./session";

/** What is known of a square. Without `foresight` it tells only what the board shows, as a quiz must. */
export function describeSquare(session: Session, square: Square, { detail, graph }: Words, foresight: boolean): string {
  const { problem, tick, extent } = session;
  const state = markOf((area) => session.marks(area), square)?.state;
  const finding = session.finding(square);
  const parent = finding?.event.from ?? null;
  let opening = detail.unseen(square);
  if (foresight && extent.complete) opening = (session.finding(problem.target) ? detail.beyond : detail.never)(square);
  if (state === "wall") opening = detail.wall(square);
  else if (finding && parent === null) opening = detail.start(square);
  else if (finding && parent !== null && finding.tick <= tick)
    opening = detail.reached(square, finding.distance, parent);
  else if (finding && parent !== null && foresight) opening = detail.later(square, finding.distance, parent);
  const { geometry } = kindOf(problem);
  const jump = jumpFrom(geometry, square);
  return [
    opening,
    same(square, problem.target) && detail.target,
    session.placeInQueue(square) !== undefined && detail.waiting,
    jump && jump[1] !== square && detail.jump(...jump),
    geometry.figure && graph.neighbours(session.neighbours(square)),
  ]
    .filter(Boolean)
    .join(" ");
}
