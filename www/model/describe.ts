// Words for one square, and for the state of a quiz or a comparison.

import { jumpFrom, same } from "../engine/squares";
import type { Moment, Square } from "../engine/wasm";
import type { Words } from "../locales/types";
import type { Comparison } from "./comparison";
import { markOf } from "./marks";
import { narrate, narrateEvent, narrateMove } from "./narrate";
import type { Miss, Question, Reply } from "./questions";
import type { Quiz } from "./quiz";
import type { Session } from "./session";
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
  return [
    opening,
    same(square, problem.target) && detail.target,
    session.isWaiting(square) && detail.waiting,
    jump && jump[1] !== square && detail.jump(...jump),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The one sentence for what a board shows, whatever its mode. */
export function sentenceOf({ quiz, comparison, view, words }: Store, session: Session): string {
  if (quiz) return quizSentence(quiz, session, words);
  if (!comparison) return narrate(session, view.grain, words);
  const { moment, tick, atEnd } = comparison;
  if (!moment || view.grain !== "move" || tick === 0 || atEnd) return comparisonSentence(comparison, words);
  const { right, mistaken } = words.compare;
  return `**${right}:** ${deed(session.moment, words)}\n**${mistaken}:** ${deed(moment, words)}`;
}

/** What one of two compared searches has just done. */
function deed({ event, done }: Pick<Moment, "event" | "done">, words: Words): string {
  const { deeds } = words.compare;
  if (done || event.from === null) return deeds.ended;
  if (event.to === null) return deeds.take(event.from);
  return `${narrateMove(event, words)} ${event.kind === "enqueue" ? deeds.enqueue : deeds.skip}`;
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
