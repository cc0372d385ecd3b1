// What can be asked at a tick, and what is amiss with a response. The answers are read from the recording.

import { jumpFrom, range, same, squareCount } from "../engine/squares";
import type { QuizKind, SearchEvent, Square } from "../engine/wasm";
import { markOf } from "./marks";
import type { Session } from "./session";

/** Beyond these, nobody would click through a whole layer, so one square's share of it is asked. */
const MOST_PICKS = 24;
const MOST_SQUARES = 400;
const NEAR_SQUARES = 40;
/** A longer leap does not fit on screen with squares large enough to click. */
const LONGEST_LEAP = 6;

/** The board stands at `before` while it is asked, and at `after` with the reply. `focus` must be in view. */
export type Question = { before: string; after: string; focus: Square | null } & (
  | { kind: "layer"; distance: number; squares: Square[] }
  | { kind: "square"; head: Square; choices: Square[] }
  | { kind: "move"; event: SearchEvent }
  | { kind: "distance"; square: Square; distance: number | null }
);

export interface Response {
  squares?: Square[];
  enqueued?: boolean;
  /** `null` says that there is no way. */
  distance?: number | null;
}

export type Miss = { square: Square } & (
  | { why: "left-out"; event: SearchEvent }
  | { why: "reached"; distance: number }
  | { why: "jump"; to: number }
  | { why: "wall" | "out-of-reach" | "has-left" | "joined-later" }
);

export interface Reply {
  correct: boolean;
  response: Response;
  misses: Miss[];
}

export function nextQuestion(session: Session, kind: QuizKind): Question | null {
  return { layer: layerQuestion, square: squareQuestion, move: moveQuestion, distance: distanceQuestion }[kind](
    session,
  );
}

function layerQuestion(session: Session): Question | null {
  const { run, problem, moment } = session;
  if (moment.done) return null;
  const after = `layer:${moment.layer + 1}`;
  const next = run.moment(run.reach(after));
  if (next.event.kind === "found" && next.layer === moment.layer) return null;
  const distance = moment.layer + 1;
  if (next.visited - moment.layerEnd <= MOST_PICKS && squareCount(problem) <= MOST_SQUARES) {
    const squares = run.squares(moment.layerEnd, next.visited);
    return { kind: "layer", before: `layer:${moment.layer}`, after, focus: null, distance, squares };
  }
  if (problem.board === "knight" ? problem.leap[1] > LONGEST_LEAP : problem.die > MOST_PICKS)
    return moveQuestion(session);
  const count = Math.floor(moment.tick / moment.ticksPerSquare);
  const [from, to] = [count, count + 1].map((squares) => run.moment(squares * moment.ticksPerSquare).visited);
  const focus = run.squares(count, count + 1)[0] ?? null;
  const squares = run.squares(from ?? 0, to ?? 0);
  return { kind: "layer", before: `square:${count}`, after: `square:${count + 1}`, focus, distance, squares };
}

/** The head, against a square that has left and two of the next layer: the board tells these apart, but not equals. */
function squareQuestion({ run, moment, extent, problem }: Session): Question | null {
  // The search for such a moment is bounded, for boards that are one corridor.
  for (const count of range(1000, moment.taken)) {
    const tick = count * moment.ticksPerSquare;
    if (tick >= extent.lastTick) break;
    const { layerEnd, visited } = run.moment(tick);
    const [head] = run.squares(count, count + 1);
    if (visited === layerEnd || head === undefined) continue;
    const choices = [...new Set([count - 1, count, layerEnd, visited - 1])]
      // A fixed shuffle, so that the head's place among the choices tells nothing.
      .sort((a, b) => Math.sin((a + 1) * (count + 7) * 12.9) - Math.sin((b + 1) * (count + 7) * 12.9))
      .flatMap((rank) => run.squares(rank, rank + 1));
    const isLarge = squareCount(problem) > MOST_SQUARES;
    // On a large board they can all be seen at once only while the search is young.
    if (isLarge && visited > NEAR_SQUARES) break;
    return {
      kind: "square",
      before: `move:${tick}`,
      after: `move:${tick + 1}`,
      focus: isLarge ? problem.start : null,
      head,
      choices,
    };
  }
  return null;
}

function moveQuestion({ run, moment, extent }: Session): Question | null {
  let lastKind = moment.event.kind;
  for (let tick = moment.tick + 1; tick <= extent.lastTick; tick++) {
    const event = run.event(tick);
    // A run of moves off the board is one lesson, not five.
    if (event.to !== null && !(event.kind === "off-board" && lastKind === "off-board")) {
      const focus = event.kind === "off-board" ? event.from : event.to;
      return { kind: "move", before: `move:${tick - 1}`, after: `move:${tick}`, focus, event };
    }
    lastKind = event.kind;
  }
  return null;
}

/** Of the target; without one, or on a large board where it is far, of a square near the start. */
function distanceQuestion({ run, problem, extent }: Session): Question | null {
  const isLarge = squareCount(problem) > MOST_SQUARES;
  const near = Math.min(extent.found, NEAR_SQUARES);
  const asksTarget = !isLarge || (run.finding(problem.target)?.rank ?? Infinity) < near;
  const square = (asksTarget ? problem.target : null) ?? run.squares(near - 1, near)[0] ?? problem.start;
  const finding = run.finding(square);
  const after = finding && !same(square, problem.target) ? `layer:${finding.distance}` : "end";
  const focus = isLarge ? square : null;
  return { kind: "distance", before: "layer:0", after, focus, square, distance: finding?.distance ?? null };
}

/** The session must still stand where the question was asked. */
export function judge(session: Session, question: Question, response: Response): Reply {
  const picks = response.squares ?? [];
  const reply = (correct: boolean, misses: Miss[] = []): Reply => ({ correct, response, misses });
  switch (question.kind) {
    case "move":
      return reply(response.enqueued === (question.event.kind === "enqueue"));
    case "distance":
      return reply(response.distance === question.distance);
    case "square": {
      const misses = picks
        .filter((square) => !same(square, question.head))
        .map((square): Miss => ({ square, why: session.isWaiting(square) ? "joined-later" : "has-left" }));
      return reply(misses.length === 0, misses);
    }
    case "layer": {
      const except = (all: Square[], some: Square[]): Square[] => all.filter((a) => !some.some((b) => same(a, b)));
      const leftOut = except(question.squares, picks).flatMap((square): Miss[] => {
        const event = session.run.finding(square)?.event;
        return event ? [{ square, why: "left-out", event }] : [];
      });
      const misses = [...except(picks, question.squares).map((square) => wrongPick(session, square)), ...leftOut];
      return reply(misses.length === 0, misses);
    }
  }
}

function wrongPick({ run, problem, tick }: Session, square: Square): Miss {
  const mark = markOf((area) => run.marks(tick, area), square);
  const jump = jumpFrom(problem, square);
  if (mark?.state === "wall") return { square, why: "wall" };
  if (mark && mark.state !== "unseen") return { square, why: "reached", distance: mark.distance };
  return jump && jump[1] !== square ? { square, why: "jump", to: jump[1] } : { square, why: "out-of-reach" };
}
