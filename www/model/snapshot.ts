// What a scene shows, gathered from any trace.
import { kindOf } from "../boards";
import type { Grain, SearchEvent, Setup, Square, View } from "../engine/wasm";
import type { Words } from "../locales/types";
import type { Snapshot } from "../scene/drawing";
import { jumpsTaken } from "../scene/geometry";
import { MOST_DRAWN } from "../scene/graph/figure";
import type { Trace } from "../trace";
import { stopsOf } from "../trace/route";

type Style = Pick<View, "show" | "coordinates">;

function verdictOf(event: SearchEvent, words: Words): Snapshot["move"] {
  const { kind, roll } = event;
  if (kind === "start" || kind === "take" || kind === "found") return null;
  // A roll that a mistake refuses to take comes as a wall, which a board with a die has no word for.
  return { event, verdict: kind === "wall" && roll !== null ? words.quiz.no : words.verdicts[kind] };
}

/** Where each jump of one move starts. */
export function jumpStarts(problem: Setup, via: Square | null, rest: Square | null): Square[] {
  return jumpsTaken(kindOf(problem).geometry, via, rest).map(([from]) => from);
}

/** `grain` says how much of the present turn shows: nothing, the moves tried so far, or the last with its verdict. */
export function snapshotOf(trace: Trace, grain: Grain, style: Style, words: Words): Snapshot {
  const { problem, moment, path } = trace;
  const isBetweenLayers = grain === "layer" || moment.event.kind === "found";
  const tries = isBetweenLayers ? [] : trace.tries();
  const move = grain === "move" ? verdictOf(moment.event, words) : null;
  const hasJumps = kindOf(problem).geometry.jumps.length > 0;
  const walked = hasJumps ? stopsOf(path).map(({ square, via }) => ({ to: square, via })) : [];
  let jumps: Pick<SearchEvent, "via" | "to">[] = move ? [move.event] : moment.done ? walked : tries;
  if (grain === "layer" && !moment.done) jumps = trace.layerJumps();
  return {
    problem,
    decoration: kindOf(problem).decoration,
    trace,
    layer: moment.layer,
    marks: (area) => trace.marks(area),
    paint: (context, area, colours) => trace.paint(context, area, colours),
    hand: isBetweenLayers ? null : moment.event.from,
    tries: move ? tries.slice(0, -1) : tries,
    move,
    path,
    litJumps: jumps.flatMap(({ via, to }) => (via === null ? [] : jumpStarts(problem, via, to))),
    tree: style.show.includes("tree"),
    shortest: style.show.includes("shortest") && path.length > 0,
    byStart: style.show.includes("starts") && "starts" in problem && (trace.findTerritories?.() ?? false),
    coordinates: style.coordinates,
    tooLarge: () => words.graph.tooLarge(MOST_DRAWN),
  };
}
