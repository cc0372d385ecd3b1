// The answers to homework, from a literal queue search.
import { literalSearch } from "../engine/literal.mjs";

/** Each square's distance, by its name, as far as the search goes. */
export function literalDistances({ frames, stops }) {
  return new Map(stops.layer.flatMap((tick, layer) => frames[tick].frontier.map((square) => [String(square), layer])));
}

/** To the nth question, which is asked at `tick`. `square` is the one that the first question names. */
export function literalAnswer(problem, nth, tick, square) {
  const search = literalSearch(problem);
  const { frames, stops } = search;
  if (nth === 0) return { distance: literalDistances(search).get(String(square)) };
  if (nth < 3) return { squares: frames[stops.layer[nth]].frontier };
  if (nth % 3 === 0) return { squares: frames[tick].queue.slice(0, 1) };
  if (nth % 3 === 1) return { enqueued: frames[tick + 1].event.kind === "enqueue" };
  const turnEnd = stops.square.find((stop) => stop > tick);
  return { squares: frames[turnEnd].queue.slice(frames[tick].queue.length - 1) };
}
