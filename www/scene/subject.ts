// What a scene shows, gathered from a search.

import { jumpFrom, range, squareOfIndex } from "../engine/squares";
import type { Coordinates, Grain, SearchEvent, Setup, Square, Trial, TrialMoment, View } from "../engine/wasm";
import type { Words } from "../locales/types";
import type { Session, Stop } from "../model/session";
import type { Layout } from "./layout";
import type { Palette } from "./palette";

export interface Subject {
  problem: Setup;
  /** The layer to which the colours are scaled. */
  layer: number;
  marks(area: Uint32Array): Int32Array;
  paint(context: CanvasRenderingContext2D, area: Uint32Array, colours: Uint32Array): void;
  /** The square that is trying its moves. */
  hand: Square | null;
  /** Its earlier moves, drawn faintly. */
  tries: SearchEvent[];
  /** The move of this tick, drawn as an arrow. Without a verdict it is a question. */
  move: { event: SearchEvent; verdict: string | null } | null;
  path: Stop[];
  /** The starts of the jumps that stand out. */
  litJumps: Square[];
  tree: boolean;
  shortest: boolean;
  coordinates: Coordinates;
}

/** What the user's pointing adds to a scene. */
export interface Pointing {
  /** Outlined, each in its own manner. */
  pointed?: Square | null;
  cursor?: Square | null;
  /** The way to the square that is asked about. */
  route?: Stop[];
  /** A jump that is being drawn. */
  sketch?: [Square, Square] | null;
  badges?: { square: Square; sign: "picked" | "right" | "wrong" | "missed" | "asked" }[];
}

/** How far the present animation has come, each from 0 to 1. */
export interface Motion {
  /** The moves that found the squares that are new since the last frame. */
  arrivals: SearchEvent[];
  grown: number;
  walked: number;
}

/** All that the parts of a scene draw from. */
export interface Drawing {
  subject: Subject;
  layout: Layout;
  palette: Palette;
  pointing: Pointing;
  motion: Motion;
}

type Style = Pick<View, "show" | "coordinates">;

function verdictOf(event: SearchEvent, words: Words): Subject["move"] {
  const { kind } = event;
  return kind === "start" || kind === "take" || kind === "found" ? null : { event, verdict: words.verdicts[kind] };
}

export function subjectOf(session: Session, grain: Grain, style: Style, words: Words): Subject {
  const { problem, moment, run, path } = session;
  const shown = session.grainShown(grain);
  const isBetweenLayers = shown === "layer" || moment.event.kind === "found";
  const tries = isBetweenLayers ? [] : session.tries();
  const move = shown === "move" ? verdictOf(moment.event, words) : null;
  let jumps: { via: Square | null }[] = move ? [move.event] : moment.done ? path : tries;
  if (shown === "layer" && !moment.done) jumps = session.layerRolls();
  return {
    problem,
    layer: moment.layer,
    marks: (area) => run.marks(moment.tick, area),
    paint: (context, area, colours) => run.paint(moment.tick, context, area, colours),
    hand: isBetweenLayers ? null : moment.event.from,
    tries: move ? tries.slice(0, -1) : tries,
    move,
    path,
    litJumps: jumps.flatMap(({ via }) => via ?? []),
    tree: style.show.includes("tree"),
    shortest: style.show.includes("shortest") && path.length > 0,
    coordinates: style.coordinates,
  };
}

/** A mistaken path comes as bare squares. Its roll is the first that rests there, if one does by a single jump or none. */
function stopAt(problem: Setup, from: number | undefined, to: number): Stop {
  const square = squareOfIndex(problem, to);
  if (problem.board === "knight" || from === undefined) return { square, roll: null, via: null };
  const roll = range(problem.die, 1).find((pips) => from + pips === to || jumpFrom(problem, from + pips)?.[1] === to);
  return { square, roll: roll ?? null, via: roll && from + roll !== to ? from + roll : null };
}

/** The mistaken search, drawn in the manner of the right one beside it. */
export function subjectOfTrial(trial: Trial, moment: TrialMoment, right: Subject, grain: Grain, words: Words): Subject {
  const { problem } = right;
  // A roll that a mistake refuses to take comes as a wall, which a snakes board has no word for.
  const isRefusedRoll = problem.board === "snakes" && moment.event.kind === "wall";
  const told = isRefusedRoll ? { event: moment.event, verdict: words.quiz.no } : verdictOf(moment.event, words);
  const move = grain === "move" && !moment.done ? told : null;
  const route = moment.done ? Array.from(trial.route()) : [];
  const path = route.map((index, nth) => stopAt(problem, route[nth - 1], index));
  return {
    ...right,
    marks: (area) => trial.marks(area),
    paint: (context, area, colours) => trial.paint(context, area, colours),
    hand: grain === "layer" || moment.done ? null : moment.event.from,
    tries: [],
    move,
    path,
    litJumps: (move ? [move.event] : path).flatMap(({ via }) => via ?? []),
    shortest: false,
  };
}
