import type { Grain } from "../../engine/wasm";
import type { Words } from "../../locales/types";
import { narrate, narrateMove } from "../../model/narrate";
import type { Session } from "../../model/session";
import type { Trace } from "../../trace";
import type { Dive } from "./dive";

/** What each search has just done, and at the end how their paths compare. */
export function versusSentence(dive: Dive, session: Session, grain: Grain, words: Words): string {
  const { versus, working } = words;
  const { trace } = dive;
  if (dive.travelling) return working.recording;
  if (!dive.atEnd) {
    return `**${versus.bfs}:** ${narrate(session, grain, words)}\n**${versus.dfs}:** ${deed(trace, grain, words)}`;
  }
  const { event, enqueues, waiting } = trace.moment;
  if (event.kind !== "found") return versus.sameSquares(enqueues, session.problem.target !== null);
  const shortest = session.moment.layer;
  const found = waiting - 1;
  return found > shortest ? versus.longer(shortest, found) : versus.equal(shortest);
}

function deed(trace: Trace, grain: Grain, words: Words): string {
  const { versus, story } = words;
  const { event, done, enqueues, waiting } = trace.moment;
  const { kind, from, to } = event;
  const [top] = trace.queue(0, 1);
  if (done) return kind === "found" ? versus.found(waiting - 1) : versus.exhausted(enqueues);
  if (kind === "start") return versus.start(from ?? 0);
  if (top && grain !== "move") return versus.stands(top.square, top.distance, enqueues - waiting);
  if (kind === "take") return versus.pop(from ?? 0, to);
  const skip = kind === "seen" ? versus.seen : kind === "wall" ? story.wall : story.offBoard;
  return `${narrateMove(trace.problem, event, words)} ${kind === "enqueue" ? versus.push(waiting - 1) : skip}`;
}
