// What a program's own search does at one step, and what is wrong with it.
import type { Deed, Floor, Place, Square } from "../../../../engine/wasm";
import { counted } from "../../../../locales/en";
import type { Words } from "../../../../locales/types";
import type { Blame } from "../queue-log";

/** A square of a grid is named as the board's own coordinates name it. */
export function nameOnBoard({ name, square }: Place, board: Words): string {
  return Array.isArray(square) ? board.name(square) : name.replaceAll("*", "∗");
}

export const isSnake = (start: Place, end: Place): boolean => Number(end.name) < Number(start.name);

function floorOf({ kind, number }: Floor): string {
  switch (kind) {
    case "levels":
      return `floor ${number}`;
    case "broken-walls":
      return `${counted(number, "wall")} broken`;
    case "special-moves":
      return `${counted(number, "special move")} used`;
    case "waypoint":
      return `${number === 0 ? "before" : "after"} the waypoint`;
    case "alike-colours":
      return `${number === 0 ? "first" : "second"} count`;
  }
}

export function stepsEn(board: Words) {
  const { number } = board;
  const floor = (place: Place): string => (place.floor ? ` (${floorOf(place.floor)})` : "");
  const name = (place: Place): string => nameOnBoard(place, board) + floor(place);
  const at = (place: Place): string => `**${nameOnBoard(place, board)}**${floor(place)}`;
  const who = (line: number | null): string => (line === null ? "Your program" : `**Line ${line}**`);
  const jump = (start: Place, end: Place): string => (isSnake(start, end) ? "snake" : "ladder");
  const by = (via: Place | null, end: Place): string => (via ? ` by the ${jump(via, end)} on ${name(via)}` : "");

  function step({ breach, line }: Blame): string {
    const it = who(line);
    const ifKnown = (rest: string): string => (line === null ? "" : ` ${it} ${rest}.`);
    if (breach.kind === "answer") {
      return line === null
        ? "The queue does nothing wrong here. Look at how the target is tested, and at how the answer is counted and printed."
        : `The queue does nothing wrong here, so the fault is in how the answer is kept or printed. ${it} gives the answer.`;
    }
    if (breach.kind === "slow-line") {
      const advice = breach.heavy
        ? "Each run of it is slow. Look for work that grows with a list or a text: searching it, copying it, or removing its first item."
        : "Each run of it is quick, so look at why it runs so often.";
      return `${it} took about ${breach.percent}% of the time while your program was timed, and ran ${counted(breach.runs, "time")}. ${advice}`;
    }
    const square = at(breach.square);
    const from = "from" in breach ? name(breach.from) : "";
    const enqueues = `${it} enqueues ${square} from ${from}.`;
    const turnedAway = ifKnown("has the test that turns it away");
    switch (breach.kind) {
      case "wrong-start":
        return `${it} begins the search on ${square}, which is no start.`;
      case "not-a-move":
        return `${enqueues} No single move leads there.`;
      case "off-board":
        return `${enqueues} That is off the board.`;
      case "into-wall":
        return `${enqueues} That is a wall.`;
      case "after-rival":
        return `${enqueues} The danger gets there first, or at the same time.`;
      case "stays-on-jump":
        return `${enqueues} A ${jump(breach.square, breach.end)} starts on ${name(breach.square)}, so the token cannot stay there: it goes on to ${name(breach.end)}.`;
      case "chains-jumps":
        return `${enqueues} A roll takes one jump at most, so the token stops on ${name(breach.via)}.`;
      case "missed-start":
        return `The search begins before the start ${square} is enqueued. All starts must enter the queue first.`;
      case "missed-region":
        return `${square} never enters the queue. A new search must begin on each place that is not yet reached.`;
      case "missed-move": {
        const lead = breach.taken === null ? `The search is on ${from}` : `Line ${breach.taken} takes ${from}`;
        return `${lead}, and ${square} is not enqueued, though it is new and one move away${by(breach.via, breach.square)}.${turnedAway}`;
      }
      case "missed-free-move":
        return `A free move leads from ${from} to ${square}, which has been enqueued only by a longer way. It must be enqueued again, and is not.${turnedAway}`;
      case "stops-early":
        return `${it} ends the search after taking ${square}. That is too early: the answer lies further on.`;
      case "repeat":
        return `${it} enqueues ${square} again, from ${from}. It enters the queue at least ${number(breach.times)} times, and once is enough: mark a square as it is enqueued, and test the mark before every enqueue.`;
      case "order":
        return `${it} takes ${square}, at distance ${breach.distance}, while ${at(breach.nearer)}, at distance ${breach.nearest}, still waits. Nearer squares must leave the queue first.`;
      case "neighbour-order":
        return `${it} enqueues ${square} after ${name(breach.greater)}, from ${from}. This task wants the smaller neighbour first.`;
      case "leftover":
        return `${it} takes ${square}, which an earlier case left in the queue. Each case needs an empty queue.`;
      case "wrong-distance":
        return `${it} gives ${square} the distance ${breach.given}. Coming from ${from}, which has ${breach.had}, it should get ${breach.due}.`;
      case "overwrite":
        return `${it} changes the distance of ${square} from ${breach.earlier} to ${breach.given}, coming from ${from}. A longer distance must never replace a shorter one.`;
      case "passes-target":
        return `Your program takes the target ${square} from the queue, and does not stop there.${ifKnown("has the test that ends the search")}`;
    }
  }

  function deed(done: Deed, line: number | null): string {
    if (done.kind === "begins") return `${who(line)} begins with ${counted(done.count, "item")} in the queue.`;
    const square = at(done.square);
    if (done.kind === "takes") return `${who(line)} takes ${square} from the queue.`;
    if (!done.from) return `${who(line)} begins a new search on ${square}.`;
    return `${who(line)} enqueues ${square} from ${name(done.from)}${by(done.via, done.square)}.`;
  }

  return {
    step,
    /** An item of the queue, in short. */
    item: (place: Place): string => nameOnBoard(place, board) + (place.floor ? `,${place.floor.number}` : ""),
    rules: {
      "illegal-move": "not allowed",
      "missed-move": "missed",
      repeat: "again",
      order: "too early",
      distance: "wrong distance",
      answer: "answer",
      "slow-line": "slow",
    },
    deeds: {
      deed,
      ends: (enqueues: number): string => `That is the last step seen, after ${counted(enqueues, "enqueue")}.`,
      gave: (square: Square, distance: number, times: number): string =>
        `Your program has **${board.name(square)}** at distance **${distance}**, and has enqueued it ${counted(times, "time")}.`,
    },
  };
}
