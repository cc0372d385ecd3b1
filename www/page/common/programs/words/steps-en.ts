// What a program's own search does at one step, and what is wrong with it.
import type { Square, Step } from "../../../../engine/wasm";
import { counted } from "../../../../locales/en";
import type { Words } from "../../../../locales/types";

export function stepsEn({ name, number }: Words) {
  const at = (square: Square): string => `**${name(square)}**`;
  const who = (line: number | null): string => (line === null ? "Your program" : `**Line ${line}**`);
  const jump = (start: Square, end: Square): string => (end < start ? "snake" : "ladder");
  const by = (via: Square | null, end: Square): string =>
    via === null ? "" : ` by the ${jump(via, end)} on ${name(via)}`;

  function step({ breach, line }: Step): string {
    const it = who(line);
    if (breach.kind === "answer") {
      const place = line === null ? "" : ` ${it} gives the answer.`;
      return `The queue does nothing wrong here, so the fault is in how the answer is kept or printed.${place}`;
    }
    const square = at(breach.square);
    const from = "from" in breach ? name(breach.from) : "";
    const enqueues = `${it} enqueues ${square} from ${from}.`;
    switch (breach.kind) {
      case "wrong-start":
        return `${it} begins the search on ${square}, which is no start.`;
      case "not-a-move":
        return `${enqueues} No single move leads there.`;
      case "off-board":
        return `${enqueues} That is off the board.`;
      case "into-wall":
        return `${enqueues} That is a wall.`;
      case "stays-on-jump":
        return `${enqueues} A ${jump(breach.square, breach.end)} starts on ${name(breach.square)}, so the token cannot stay there: it goes on to ${name(breach.end)}.`;
      case "chains-jumps":
        return `${enqueues} A roll takes one jump at most, so the token stops on ${name(breach.via)}.`;
      case "missed-start":
        return `${it} takes the first square before the start ${square} is enqueued. All starts must enter the queue first.`;
      case "missed-move":
        return `${it} takes ${from}, and ${square} is not enqueued, though it is new and one move away${by(breach.via, breach.square)}.`;
      case "repeat":
        return `${it} enqueues ${square} again, from ${from}. It enters the queue at least ${number(breach.times)} times, and once is enough: mark a square as it is enqueued, and test the mark before every enqueue.`;
      case "order":
        return `${it} takes ${square}, at distance ${breach.distance}, while ${at(breach.nearer)}, at distance ${breach.nearest}, still waits. Nearer squares must leave the queue first.`;
      case "leftover":
        return `${it} takes ${square}, which an earlier case left in the queue. Each case needs an empty queue.`;
      case "wrong-distance":
        return `${it} gives ${square} the distance ${breach.given}. Coming from ${from}, it should get ${breach.due}.`;
      case "overwrite":
        return `${it} changes the distance of ${square} from ${breach.earlier} to ${breach.given}, coming from ${from}. A square's first distance is its shortest, and must stay.`;
    }
  }

  return {
    step,
    rules: {
      "illegal-move": "not allowed",
      "missed-move": "missed",
      repeat: "again",
      order: "too early",
      distance: "wrong distance",
      answer: "answer",
    },
    deeds: {
      begins: (line: number | null, count: number): string =>
        `${who(line)} begins with ${counted(count, "square")} in the queue.`,
      takes: (line: number | null, square: Square): string => `${who(line)} takes ${at(square)} from the queue.`,
      enqueues: (line: number | null, square: Square, from: Square, via: Square | null): string =>
        `${who(line)} enqueues ${at(square)} from ${name(from)}${by(via, square)}.`,
      ends: (enqueues: number): string => `That is the last step seen, after ${counted(enqueues, "enqueue")}.`,
      gave: (square: Square, distance: number, times: number): string =>
        `Your program has ${at(square)} at distance **${distance}**, and has enqueued it ${counted(times, "time")}.`,
    },
  };
}
