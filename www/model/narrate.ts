// Picks the one sentence that says what just happened.
import { kindOf } from "../boards";
import type { Grain, SearchEvent, Setup } from "../engine/wasm";
import type { Words } from "../locales/types";
import { jumpsTaken } from "../scene/geometry";
import type { Session } from "./session";

export function narrate(session: Session, grain: Grain, words: Words): string {
  const { moment, problem, extent } = session;
  const { story } = words;
  const { event, layer } = moment;
  if (event.kind === "found") return story.found(layer, session.count);
  if (moment.done)
    return extent.obstacle
      ? story.noWay(moment.enqueues, story.obstacles[extent.obstacle])
      : story.flooded(moment.enqueues, layer, extent.coverage?.unreached);
  if (event.from === null) return moment.enqueues > 1 ? story.starts(moment.enqueues) : story.start(problem.start);
  const shown = session.grainShown(grain);
  if (shown === "move") return narrateEvent(session, event, words);
  if (shown === "square") {
    const added = session.tries().filter(({ kind }) => kind === "enqueue").length;
    return story.square(event.from, added, (session.finding(event.from)?.distance ?? 0) + 1);
  }
  const size = session.frontier.end - session.frontier.start;
  const opening = story.layer(size, layer);
  if (problem.target !== null && session.finding(problem.target)?.distance === layer)
    return `${opening} ${story.targetInLayer}`;
  if (extent.complete && layer === extent.layers - 1) return `${opening} ${story.lastLayer}`;
  const jump = session.layerJumps().find(({ via, to }) => via !== to);
  if (jump) return `${opening} ${story.jumpInLayer(Number(jump.via), Number(jump.to))}`;
  return `${opening} ${problem.target === null ? story.noTarget : story.targetNotInLayer}`;
}

/** A roll that has no `to` goes round a circle of jumps. */
export function narrateMove(problem: Setup, { from, to, roll, via }: SearchEvent, { story }: Words): string {
  if (roll === null) return story.leap(from ?? 0, to ?? 0);
  return story.roll(Number(from), roll, jumpsTaken(kindOf(problem).geometry, via, to));
}

export function narrateEvent(session: Session, event: SearchEvent, words: Words): string {
  const { kind, from, to } = event;
  const { story } = words;
  if (from === null) return "";
  if (to === null) return story.take(from, session.finding(from)?.distance ?? 0);
  const move = narrateMove(session.problem, event, words);
  const distance = session.finding(to)?.distance ?? 0;
  if (kind === "enqueue") return `${move} ${story.enqueue(distance)}`;
  if (kind === "seen") return `${move} ${story.seen(distance, session.finding(to)?.event.from ?? null)}`;
  return `${move} ${kind === "wall" ? story.wall : story.offBoard}`;
}
