import type { Miss, Question } from "../../engine/wasm";
import type { Words } from "../../locales/types";
import { narrate, narrateEvent } from "../../model/narrate";
import type { Session } from "../../model/session";
import type { Reply, Round } from "./round";

/** The question, its reply, or how the search ended. */
export function quizSentence({ question, reply, finished, isEmpty, session }: Round, words: Words): string {
  if (question) return reply ? wordReply(session, question, reply, words) : wordQuestion(question, words);
  if (isEmpty) return words.quiz.empty;
  return finished ? `${narrate(session, "layer", words)} ${words.quiz.finished}` : words.working.recording;
}

export function wordQuestion({ topic, focus }: Question, { quiz }: Words): string {
  switch (topic.kind) {
    case "layer":
      return focus === null ? quiz.layer(topic.distance) : quiz.share(focus);
    case "square":
      return quiz.square;
    case "distance":
      return quiz.distance(topic.square);
    case "move": {
      const { from, to, roll } = topic.event;
      return roll === null ? quiz.leap(from ?? 0, to ?? 0) : quiz.roll(Number(from), roll);
    }
  }
}

function wordReply(session: Session, question: Question, reply: Reply, words: Words): string {
  return `${reply.correct ? words.quiz.right : words.quiz.wrong} ${explain(session, question, reply, words)}`;
}

function explain(session: Session, { topic, focus }: Question, { response }: Reply, words: Words): string {
  const { quiz, story } = words;
  switch (topic.kind) {
    case "layer": {
      const count = topic.squares.length;
      return focus === null ? story.layer(count, topic.distance) : quiz.added(count);
    }
    case "square":
      return quiz.head(topic.head);
    case "move":
      return narrateEvent(session, topic.event, words);
    case "distance": {
      const { square, distance } = topic;
      const guess = response.distance ?? null;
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
