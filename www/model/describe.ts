// Words for one square, and for the state of a quiz or a comparison.
import type { Square } from "../engine/wasm";
import type { Words } from "../locales/types";
import type { Comparison } from "./comparison";
import { markOf } from "./marks";
import { narrate, narrateEvent } from "./narrate";
import type { Miss, Question, Reply } from "./questions";
import type { Quiz } from "./quiz";
import type { Session } from "./session";
import { jumpFrom, same } from "./squares";
import type { Store } from "./store";

/** What is known of a square. Without `foresight` it tells only what the board shows, as a quiz must. */
export function describeSquare(session: Session, square: Square, { detail }: Words, foresight: boolean): string {
  const { run, problem, tick, extent } = session;
  const state = markOf((area) => run.marks(tick, area), square)?.state;
  const finding = run.finding(square);
  const parent = finding?.event.from ?? null;
  let opening = foresight && extent.complete ? detail.never(square) : detail.unseen(square);
  if (state === "wall") opening = detail.wall(square);
  else if (finding && parent === null) opening = detail.start(square);
  else if (finding && parent !== null && finding.tick <= tick)
    opening = detail.reached(square, finding.distance, parent);
  else if (finding && parent !== null && foresight) opening = detail.later(square, finding.distance, parent);
  const jump = jumpFrom(problem, square);
  const isWaiting = finding && finding.rank >= session.moment.taken && finding.rank < session.moment.visited;
  return [
    opening,
    same(square, problem.target) && detail.target,
    isWaiting && detail.waiting,
    jump && detail.jump(...jump),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The one sentence for what a board shows, whatever its mode. */
export function sentenceOf({ quiz, comparison, view, words }: Store, session: Session): string {
  if (quiz) return quizSentence(quiz, session, words);
  return comparison ? comparisonSentence(comparison, words) : narrate(session, view.grain, words);
}

function comparisonSentence({ trial, outcome }: Comparison, { compare, working }: Words): string {
  if (!trial) return compare.tooLarge;
  if (!outcome) return working.recording;
  if (outcome.verdict === "wrong") return compare.wrong(outcome.answer ?? -1, outcome.rightAnswer);
  if (outcome.verdict === "slow") return compare.slow(outcome.enqueues, outcome.rightEnqueues);
  if (outcome.verdict === "harmless") return compare.harmless;
  return outcome.cutoff === "endless-jumps" ? compare.endless : compare.capped(outcome.enqueues);
}

/** The question, its reply, or how the search ended. */
function quizSentence({ question, reply, finished }: Quiz, session: Session, words: Words): string {
  if (question) return reply ? wordReply(session, question, reply, words) : wordQuestion(question, words);
  return finished ? `${narrate(session, "layer", words)} ${words.quiz.finished}` : words.working.recording;
}

function wordQuestion(question: Question, { quiz }: Words): string {
  switch (question.kind) {
    case "layer":
      return question.focus === null ? quiz.layer(question.distance) : quiz.share(question.focus);
    case "square":
      return quiz.square;
    case "distance":
      return quiz.distance(question.square);
    case "move": {
      const { from, to, roll } = question.event;
      return roll === null ? quiz.leap(from ?? 0, to ?? 0) : quiz.roll(Number(from), roll);
    }
  }
}

function wordReply(session: Session, question: Question, reply: Reply, words: Words): string {
  return `${reply.correct ? words.quiz.right : words.quiz.wrong} ${explain(session, question, reply, words)}`;
}

function explain(session: Session, question: Question, { response }: Reply, words: Words): string {
  const { quiz, story } = words;
  switch (question.kind) {
    case "layer": {
      const count = question.squares.length;
      return question.focus === null ? story.layer(count, question.distance) : quiz.added(count);
    }
    case "square":
      return quiz.head(question.head);
    case "move":
      return narrateEvent(session, question.event, words);
    case "distance": {
      const [{ square, distance }, guess] = [question, response.distance ?? null];
      if (distance === null)
        return `${quiz.unreached(square)} ${story.obstacles[session.extent.obstacle ?? "cut-off"]}`;
      const miss = guess === null || guess === distance ? "" : (guess < distance ? quiz.tooFew : quiz.tooMany)(guess);
      return `${quiz.takes(square, distance)} ${miss}`;
    }
  }
}

export function wordMiss(miss: Miss, { quiz: { misses } }: Words): string {
  const { square } = miss;
  if (miss.why === "left-out") return misses.leftOut(square, miss.event.from ?? square, miss.event.via);
  if (miss.why === "reached") return misses.reached(square, miss.distance);
  return miss.why === "jump" ? misses.jump(Number(square), miss.to) : misses[miss.why](square);
}
