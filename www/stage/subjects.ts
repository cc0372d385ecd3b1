// What the board shows in each mode.

import { same } from "../engine/squares";
import type { Quiz } from "../model/quiz";
import type { Session } from "../model/session";
import type { Store } from "../model/store";
import { type Pointing, type Subject, subjectOf, subjectOfTrial } from "../scene/subject";

/** A longer way to a square is not worked out for a mere hover. */
export const LONGEST_ROUTE = 5000;

/** The search, and beside it the mistaken one if they are being compared. */
export function subjects(store: Store, session: Session): Subject[] {
  const { view, words, quiz, comparison } = store;
  if (quiz) return [quizSubject(store, session, quiz)];
  const right = subjectOf(session, view.grain, view, words);
  if (!comparison?.trial || !comparison.moment) return [right];
  const grain = session.atEnd ? view.grain : session.grainShown(view.grain);
  return [right, subjectOfTrial(comparison.trial, comparison.moment, right, grain, words)];
}

function quizSubject({ view, words }: Store, session: Session, { question, reply }: Quiz): Subject {
  const grain = question?.kind === "move" || question?.kind === "square" ? "move" : "layer";
  const subject = subjectOf(session, grain, view, words);
  if (!question || reply) return subject;
  if (question.kind !== "move") return { ...subject, hand: null, tries: [], move: null, litJumps: [] };
  const { event } = question;
  return { ...subject, hand: event.from, tries: [], move: { event, verdict: null }, litJumps: [] };
}

function quizBadges({ question, reply, picks }: Quiz): NonNullable<Pointing["badges"]> {
  if (!question) return [];
  if (!reply && question.kind === "square") return question.choices.map((square) => ({ square, sign: "asked" }));
  if (!reply) {
    const asked = question.kind === "distance" ? question.square : question.kind === "layer" ? question.focus : null;
    const picked = picks.map((square) => ({ square, sign: "picked" as const }));
    return asked === null ? picked : [{ square: asked, sign: "asked" }, ...picked];
  }
  const right = (reply.response.squares ?? []).filter((pick) => !reply.misses.some(({ square }) => same(square, pick)));
  return [
    ...right.map((square) => ({ square, sign: "right" as const })),
    ...reply.misses.map(({ square, why }) => ({ square, sign: why === "left-out" ? "missed" : "wrong" }) as const),
  ];
}

export function pointingOf(store: Store, session: Session): Pointing {
  const { quiz, editor, subject, cursor } = store;
  const pointed = store.pointed ?? (cursor === null ? store.asked : null);
  if (quiz) return { pointed, cursor, badges: quizBadges(quiz) };
  if (editor.anchor !== null) {
    const sketch: Pointing["sketch"] = subject === null || subject === editor.anchor ? null : [editor.anchor, subject];
    return { pointed, cursor, sketch, badges: [{ square: editor.anchor, sign: "asked" }] };
  }
  const finding = subject === null || store.comparison ? null : session.run.finding(subject);
  const isReached = subject !== null && finding && finding.tick <= session.tick && finding.distance <= LONGEST_ROUTE;
  return {
    pointed,
    cursor,
    route: isReached && !same(subject, session.path.at(-1)?.square) ? session.route(subject) : [],
  };
}
