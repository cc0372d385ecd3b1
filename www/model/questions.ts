// What can be asked at a tick, and what is amiss with a response. The answers are read from the recording.
import type { QuizKind, SearchEvent, Square } from "../engine/wasm";
import { markOf } from "./marks";
import type { Session } from "./session";
import { jumpFrom, range, same, squareCount } from "./squares";

/** Beyond these, nobody would click through a whole layer, so one square's share of it is asked. */
const MOST_PICKS = 24;
const MOST_SQUARES = 400;
const NEAR_SQUARES = 40;
/** A longer leap does not fit on screen with squares large enough to click. */
const LONGEST_LEAP = 6;

/** The board stands at `before` while it is asked, and at `after` with the reply. `focus` must be in view. */
export type Question = { before: string; after: string; focus: Square | null } & (
  | { kind: "layer"; distance: number; squares: Square[] }
  | { kind: "square"; head: Square; choices: { square: Square; rank: number }[] }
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
  | { why: "wall" | "out-of-reach" | "not-waiting" | "joined-later" }
);

export interface Reply {
  correct: boolean;
  response: Response;
  misses: Miss[];
}

export function nextQuestion(session: Session, kind: QuizKind, round: number): Question | null {
  if (kind === "distance") return distanceQuestion(session, round);
  return { layer: layerQuestion, square: squareQuestion, move: moveQuestion }[kind](session);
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

function squareQuestion({ run, moment, extent }: Session): Question | null {
  // With one square waiting there is nothing to choose. The search for two is bounded, for boards that are one corridor.
  for (const count of range(1000, moment.taken)) {
    const tick = count * moment.ticksPerSquare;
    if (tick >= extent.lastTick) break;
    const waiting = run.moment(tick).visited - count;
    const ranks = new Set([0, 1, waiting >> 1, waiting - 1].map((offset) => count + offset));
    const choices = [...ranks].flatMap((rank) => run.squares(rank, rank + 1).map((square) => ({ square, rank })));
    const head = choices[0]?.square;
    if (waiting < 2 || head === undefined) continue;
    // A fixed shuffle, so that the head's place among the choices tells nothing.
    choices.sort((a, b) => Math.sin((a.rank + 1) * (count + 7) * 12.9) - Math.sin((b.rank + 1) * (count + 7) * 12.9));
    return { kind: "square", before: `move:${tick}`, after: `move:${tick + 1}`, focus: null, head, choices };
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

/** The target first, then other squares spread over the search. On a large board, only squares near the start. */
function distanceQuestion({ run, problem, extent }: Session, round: number): Question | null {
  const isLarge = squareCount(problem) > MOST_SQUARES;
  const candidates = isLarge ? Math.min(extent.found, NEAR_SQUARES) : extent.found;
  const asksTarget = round === 0 && (!isLarge || (run.finding(problem.target)?.rank ?? Infinity) < candidates);
  const rank = Math.floor(candidates * (1 - ((round * 0.382 + 0.001) % 1)));
  const square = (asksTarget ? problem.target : null) ?? run.squares(rank, rank + 1)[0];
  if (square === undefined || round >= Math.min(5, candidates)) return null;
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
        .map((square): Miss => {
          const rank = session.run.finding(square)?.rank ?? -1;
          const isWaiting = rank >= session.moment.taken && rank < session.moment.visited;
          return { square, why: isWaiting ? "joined-later" : "not-waiting" };
        });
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
