// Each mistake as edits to the right program. src/mistakes runs the same programs, and a test compares the two.
import type { CodeLanguage, Mistake } from "../engine/wasm";
import { type Edits, swap } from "./source";

/** Flips the sign of the last number in the table that is not 0. */
const flipLastSign = (code: string) => code.replace(/-?[1-9]\d*(?=(,0)?[)}][\]}])/, (leg) => `${-leg}`);

const ALIKE = {
  "never-mark": { seen: "" },
  "wrong-move": { table: flipLastSign },
  "off-by-one": { bounds: swap(/0 <=/g, "0 <") },
};

const countsDequeues = (count: string) => (code: string) => `${code.replace(/dist[^;]*/, "count")}\n${count}`;

export const MISTAKES: Record<CodeLanguage, Record<Mistake, Edits>> = {
  python: {
    ...ALIKE,
    "late-mark": {
      queue: swap("start", "(start, 0)"),
      take: "here, steps = queue.popleft()\ndist[here] = steps",
      mark: "",
      enqueue: swap("there", "(there, steps + 1)"),
    },
    stack: { take: swap("left", "") },
    "count-dequeues": { dist: "$&\ncount = 0", found: countsDequeues("count += 1") },
    "neighbour-test": { found: "", seen: "if there == target: return dist[here] + 1\n$&" },
    "optional-jumps": { jump: "if there not in dist:\n    dist[there] = dist[here] + 1\n    queue.append(there)\n$&" },
    "ignore-snakes": { jump: "there = max(there, jumps.get(there, there))" },
    "avoid-snakes": { jump: "$&\nif there < here + roll: continue" },
    "chained-jumps": { jump: "while there in jumps: there = jumps[there]" },
    "mark-landing": {
      dist: "$&\nlanded = {start}",
      jump: "if there in landed: continue\nlanded.add(there)\n$&",
      seen: "",
      mark: "dist.setdefault(there, dist[here] + 1)",
    },
  },
  java: {
    ...ALIKE,
    "late-mark": {
      queue: swap("start", "Map.entry(start, 0)"),
      take: swap(/(.*)queue.*/, "var entry = queue.poll();\n$1entry.getKey();\ndist.put(here, entry.getValue());"),
      mark: "",
      enqueue: swap("there", "Map.entry(there, entry.getValue() + 1)"),
    },
    stack: { take: swap("poll", "pollLast") },
    "count-dequeues": { dist: "$&\nint count = 0;", found: countsDequeues("count++;") },
    "neighbour-test": { found: "", seen: "if (Objects.equals(there, target))\n  return dist.get(here) + 1;\n$&" },
    "optional-jumps": {
      jump: "if (!dist.containsKey(there)) {\n  dist.put(there, dist.get(here) + 1);\n  queue.add(there);\n}\n$&",
    },
    "ignore-snakes": { jump: "there = Math.max(there, jumps.getOrDefault(there, 0));" },
    "avoid-snakes": { jump: "$&\nif (there < here + roll) continue;" },
    "chained-jumps": { jump: "while (jumps.containsKey(there))\n  there = jumps.get(there);" },
    "mark-landing": {
      dist: "$&\nvar landed = new HashSet<>(Set.of(start));",
      jump: "if (!landed.add(there)) continue;\n$&",
      seen: "",
      mark: swap("put", "putIfAbsent"),
    },
  },
  cpp: {
    ...ALIKE,
    "late-mark": {
      queue: "deque<pair<Square, int>> queue{{start, 0}};",
      take: swap(/here(.*)/, "[here, steps]$1\ndist[here] = steps;"),
      mark: "",
      enqueue: swap("there", "{there, steps + 1}"),
    },
    stack: { take: swap(/front/g, "back") },
    "count-dequeues": { dist: "$&\nint count = 0;", found: countsDequeues("count++;") },
    "neighbour-test": { found: "", seen: "if (there == target) return dist[here] + 1;\n$&" },
    "optional-jumps": {
      jump: "if (!dist.count(there)) {\n  dist[there] = dist[here] + 1;\n  queue.push_back(there);\n}\n$&",
    },
    "ignore-snakes": { jump: "if (jumps[there] > there) there = jumps[there];" },
    "avoid-snakes": { jump: "$&\nif (there < here + roll) continue;" },
    "chained-jumps": { jump: swap("if", "while") },
    "mark-landing": {
      dist: "$&\nset<Square> landed{start};",
      jump: "if (!landed.insert(there).second) continue;\n$&",
      seen: "",
      mark: "dist.emplace(there, dist[here] + 1);",
    },
  },
  rust: {
    ...ALIKE,
    "late-mark": {
      queue: swap("start", "(start, 0)"),
      take: swap(/here(.*)/, "(here, steps)$1\n    dist.insert(here, steps);"),
      mark: "",
      enqueue: swap("there", "(there, steps + 1)"),
    },
    stack: { take: swap("front", "back") },
    "count-dequeues": { dist: "$&\nlet mut count = 0;", found: countsDequeues("count += 1;") },
    "neighbour-test": { found: "", seen: "if there == target { return dist[&here] + 1; }\n$&" },
    "optional-jumps": {
      jump: "if !dist.contains_key(&there) {\n    dist.insert(there, dist[&here] + 1);\n    queue.push_back(there);\n}\n$&",
    },
    "ignore-snakes": { jump: "there = there.max(*jumps.get(&there).unwrap_or(&0));" },
    "avoid-snakes": { jump: "$&\nif there < here + roll { continue; }" },
    "chained-jumps": { jump: "while let Some(&to) = jumps.get(&there) {\n    there = to;\n}" },
    "mark-landing": {
      dist: "$&\nlet mut landed = HashSet::from([start]);",
      jump: "if !landed.insert(there) { continue; }\n$&",
      seen: "",
      mark: "let steps = dist[&here] + 1;\ndist.entry(there).or_insert(steps);",
    },
  },
};
