// English for the searches that come after the plain one.
import type { Square } from "../engine/wasm";
import type { Phrases } from "./types";

export function variants({ number, moves, squares, at, isGraph }: Phrases) {
  const noun = isGraph ? "node" : "square";
  const end = (isTarget: boolean): string => (isTarget ? "target" : "start");
  return {
    more: "More searches",
    moreInShort: "More…",
    plain: "Plain",
    names: { regions: "Regions", "both-ends": "From both ends", "zero-one": "Free edges" },
    needs: {
      regions: "Regions are counted on a grid or a graph.",
      "both-ends": "A search from both ends needs one start and a target.",
      "zero-one": "Only a graph can have free edges.",
    },
    regions: {
      first: (square: Square): string =>
        `**Region 1** begins on the start, ${at(square)}. It will hold all that can be reached from there.`,
      begins: (square: Square, nth: number): string =>
        `The scan stops at ${at(square)}, which is not reached yet. **Region ${number(nth)}** begins there.`,
      passes: (square: Square, nth: number): string => `The scan passes ${at(square)}: it is in region ${number(nth)}.`,
      passesWall: (square: Square): string => `The scan passes ${at(square)}: it is a wall.`,
      joins: (nth: number): string => `It is new, so it joins the queue and **region ${number(nth)}**.`,
      seen: (nth: number): string => `It is in region ${number(nth)} already, so it is skipped.`,
      grows: (nth: number, size: number): string => `**Region ${number(nth)}** has **${squares(size)}** so far.`,
      whole: (nth: number, size: number): string =>
        `The queue is empty, so **region ${number(nth)}** is whole, with **${squares(size)}**. Now the scan looks for a ${noun} that is not reached.`,
      total: (count: number, largest: number, isDirected: boolean): string => {
        if (count === 1) return `The scan is over. There is **1\u00a0region**, of ${squares(largest)}.`;
        const opening = `The scan is over. There are **${number(count)}\u00a0regions**, and the largest has ${squares(largest)}.`;
        return isDirected ? `${opening} Edges lead one way here, so another order can give another count.` : opening;
      },
      isIn: (square: Square, nth: number): string => `${at(square)} is in region ${number(nth)}.`,
      sizes: (count: number): string => `Regions · ${number(count)}, with their sizes`,
    },
    bothEnds: {
      start:
        "One wave begins on the start. Another begins on the target, and goes backwards. They take turns, **a whole layer each**.",
      apart: (near: number, far: number): string =>
        `The waves reach **${moves(near)}** from the start and **${moves(far)}** from the target. They have not touched, so any way is longer than ${moves(near + far)}.`,
      wave: (isTarget: boolean): string => `From the ${end(isTarget)}`,
      hasTried: (square: Square): string =>
        `${at(square)} is done. The other wave's turn comes only when the whole layer is.`,
      looksBack: (square: Square, distance: number): string =>
        `${at(square)}, **${moves(distance)}** away, leaves the queue and looks for what leads to it.`,
      leadsHere: (origin: Square, square: Square): string => `${at(origin)} leads to ${at(square)}.`,
      seen: "This wave has it already, so it is skipped.",
      touch: "they meet",
      meet: (near: Square, far: Square, before: number, after: number): string =>
        `The waves meet between ${at(near)} and ${at(far)}: ${number(before)} + 1 + ${number(after)} = **${moves(before + 1 + after)}**. None is shorter, since whole layers took turns. With single ${noun}s in turn, the first touch can be too long.`,
      runsDry: (isTarget: boolean): string =>
        `**No way through:** the wave from the ${end(isTarget)} has run out without touching the other.`,
      isIn: (square: Square, distance: number, isTarget: boolean): string =>
        `${at(square)} is ${moves(distance)} from the ${end(isTarget)}.`,
      queue: (isTarget: boolean, count: number): string => `Queue from the ${end(isTarget)} · ${number(count)}`,
      work: "Steps of work",
      steps: (plain: number, own: number): string => `Plain: **${number(plain)}**. From both ends: **${number(own)}**.`,
      saving: (plain: number, own: number): string =>
        own < plain ? `That saves **${number(plain - own)}**.` : "Here that saves nothing.",
    },
    zeroOne: {
      start:
        "A free edge costs 0, and any other costs 1. A node that is reached for free joins the **front** of the queue, and any other the **back**.",
      noneFree: "No edge is free on this graph, so every edge costs 1 and the two searches are the same.",
      layer: (cost: number): string =>
        `All nodes that cost less than **${number(cost)}** are done. The queue now begins at that cost.`,
      take: (square: Square, cost: number): string =>
        `${at(square)} leaves the front of the queue. Nothing cheaper waits, so its cost of **${number(cost)}** is final.`,
      outdated: (square: Square): string =>
        `${at(square)} leaves the queue a second time. It was done at a lower cost, so it is skipped.`,
      hasLooked: (square: Square, cost: number): string =>
        `${at(square)}, at a cost of **${number(cost)}**, has looked at all its neighbours.`,
      edge: (from: Square, to: Square, isFree: boolean): string =>
        `The edge from ${at(from)} to ${at(to)} ${isFree ? "is free" : "costs 1"}.`,
      joins: (cost: number, isFree: boolean): string =>
        `That makes **${number(cost)}**, the least so far, so it joins the **${isFree ? "front" : "back"}** of the queue.`,
      seen: (cost: number): string => `That is no cheaper than the **${number(cost)}** it has, so it is skipped.`,
      verdicts: { front: "to the front", back: "to the back", noCheaper: "no cheaper" },
      found: (cost: number, length: number): string =>
        `The cheapest way costs **${number(cost)}**, over ${moves(length)}.`,
      dearer: (cost: number, length: number): string =>
        `The plain search counts only edges: its way has ${number(length)}, and costs **${number(cost)}**.`,
      asCheap: "Here the plain search's way costs the same.",
      exhausted: (count: number, hasTarget: boolean): string =>
        `The queue is empty, with the least cost known for **${squares(count)}**.${hasTarget ? " The target is never reached." : ""}`,
      costs: (square: Square, cost: number): string => `${at(square)} is reached at a cost of ${number(cost)}.`,
      deque: (count: number): string => `Double-ended queue · ${number(count)}, with costs`,
    },
  };
}
