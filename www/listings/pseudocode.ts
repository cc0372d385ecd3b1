// The search as a textbook writes it. It is the same on every board, but for the lines that find a neighbour.
import type { Mistake, Setup } from "../engine/wasm";
import { type Edits, type Line, sourceLines, swap } from "./source";

const ONE_START = `queue ← [start]  #: start queue
dist[start] ← 0  # and ∞ elsewhere  #: start dist`;

const SEVERAL_STARTS = `queue ← starts  #: start queue starts
for each s in starts: dist[s] ← 0  #: start dist`;

/** `neighbours` is the tagged lines that give `v` each neighbour of `u` in turn. */
export function pseudocode(problem: Setup, neighbours: string): Line[] {
  return sourceLines(`${"starts" in problem ? SEVERAL_STARTS : ONE_START}
while queue is not empty  #: loop
    u ← dequeue(queue)  #: take
    if u = target: return dist[u]  #: found
${neighbours}
        if dist[v] ≠ ∞: continue  #: seen
        dist[v] ← dist[u] + 1; parent[v] ← u  #: mark
        enqueue(queue, v)  #: enqueue
return -1  #: none`);
}

const KEEPS_FIRST_DISTANCE = "if dist[v] = ∞: dist[v] ← dist[u] + 1";

/** All mistakes but the one in the table of moves, which is alike in every language. */
export const PSEUDOCODE_MISTAKES: Record<Exclude<Mistake, "wrong-move">, Edits> = {
  "off-by-one": { bounds: swap(/0 ≤/g, "0 <") },
  "wide-bound": { bounds: swap(/< (rows|cols)/g, "≤ $1") },
  "never-mark": { seen: "# this line is missing" },
  "late-mark": {
    queue: (code) => (code.includes("starts") ? "queue ← [(s, 0) for each s in starts]" : "queue ← [(start, 0)]"),
    take: "u, steps ← dequeue(queue)\ndist[u] ← steps",
    mark: "",
    enqueue: "enqueue(queue, (v, steps + 1))",
  },
  stack: { take: "u ← pop_newest(queue)" },
  "count-dequeues": { dist: "$&\ncount ← 0", found: "if u = target: return count\ncount ← count + 1" },
  "neighbour-test": { found: "", seen: "if v = target: return dist[u] + 1\n$&" },
  "optional-jumps": { jump: "if dist[v] = ∞\n    dist[v] ← dist[u] + 1; enqueue(queue, v)\n$&" },
  "ignore-snakes": { jump: "if v in jumps and jumps[v] > v: v ← jumps[v]" },
  "avoid-snakes": { jump: "$&\nif v < u + roll: continue" },
  "chained-jumps": { jump: swap("if", "while") },
  "mark-landing": {
    dist: "$&\nlanded ← {start}",
    jump: "if v in landed: continue\nadd(landed, v)\n$&",
    seen: "",
    mark: KEEPS_FIRST_DISTANCE,
  },
  "unchecked-jump": {
    jump: "jumped ← v in jumps\n$&",
    seen: "if dist[v] ≠ ∞ and not jumped: continue",
    mark: KEEPS_FIRST_DISTANCE,
  },
  "overwrite-distance": {
    dist: "$&\nseen ← {start}",
    jump: "if v in seen: continue\nadd(seen, v)\n$&",
    seen: "add(seen, v)  # the jump's end: not tested",
  },
  "swapped-axes": { move: swap(/row(.*)col/, "col$1row") },
  "first-start": { starts: "queue ← [starts[0]]" },
  "search-per-start": {
    starts: "queue ← []; later ← starts",
    loop: "while queue is not empty or later is not empty\n    if queue is empty: enqueue(queue, dequeue(later))",
    seen: "if dist[v] ≤ dist[u] + 1: continue",
  },
};
