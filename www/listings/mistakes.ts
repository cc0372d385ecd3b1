// Each mistake as edits to the right program. src/mistakes runs the same programs, and a test compares the two.
import type { CodeLanguage, Mistake } from "../engine/wasm";
import { PSEUDOCODE_MISTAKES } from "./pseudocode";
import { type Edits, swap } from "./source";

/** Flips the sign of the last number in the table that is not 0. */
const flipLastSign = (code: string) => code.replace(/-?[1-9]\d*(?=(,0)?[)}][\]}])/, (leg) => `${-leg}`);

const ALIKE = {
  "wrong-move": { table: flipLastSign },
  "off-by-one": { bounds: swap(/0 <=/g, "0 <") },
  "wide-bound": { bounds: swap(/< (rows|cols)/g, "<= $1") },
};

/** A line that is only removed would leave nothing to mark as the mistake. */
const missing = (comment: string) => `${comment} this line is missing`;

/** The edit of the line that makes the queue, which differs if there are several starts. `$1` is Java's class of a square. */
const queueOf = (one: (code: string) => string, several: string) => (code: string) =>
  code.includes("starts") ? code.replace(/^(?:.*<(\w+)>)?.*/, several) : one(code);

const countsDequeues = (count: string) => (code: string) => `${code.replace(/dist[^;]*/, "count")}\n${count}`;

export const MISTAKES: Record<CodeLanguage, Record<Mistake, Edits>> = {
  pseudocode: { ...ALIKE, ...PSEUDOCODE_MISTAKES },
  python: {
    ...ALIKE,
    "never-mark": { seen: missing("#") },
    "late-mark": {
      queue: queueOf(swap("start", "(start, 0)"), "queue = deque([(start, 0) for start in starts])"),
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
    "unchecked-jump": {
      jump: "jumped = there in jumps\n$&",
      seen: "if there in dist and not jumped: continue",
      mark: "dist.setdefault(there, dist[here] + 1)",
    },
    "overwrite-distance": {
      dist: "$&\nseen = {start}",
      jump: "if there in seen: continue\nseen.add(there)\n$&",
      seen: "seen.add(there)  # the jump's end: not tested",
    },
    "swapped-axes": { move: swap(/\[0\](.*)\[1\]/, "[1]$1[0]") },
    "first-start": { starts: swap("starts", "starts[:1]") },
    "search-per-start": {
      starts: "queue, later = deque(starts[:1]), starts[1:]",
      loop: "while queue or later:\n    if not queue: queue.append(later.pop(0))",
      seen: "if there in dist and dist[there] <= dist[here] + 1: continue",
    },
  },
  java: {
    ...ALIKE,
    "never-mark": { seen: missing("//") },
    "late-mark": {
      queue: queueOf(
        swap("start", "Map.entry(start, 0)"),
        "var queue = new ArrayDeque<Map.Entry<$1, Integer>>();\nfor (var start : starts) queue.add(Map.entry(start, 0));",
      ),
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
    "unchecked-jump": {
      jump: "boolean jumped = jumps.containsKey(there);\n$&",
      seen: "if (dist.containsKey(there) && !jumped) continue;",
      mark: swap("put", "putIfAbsent"),
    },
    "overwrite-distance": {
      dist: "$&\nvar seen = new HashSet<>(Set.of(start));",
      jump: "if (!seen.add(there)) continue;\n$&",
      seen: "seen.add(there);  // the jump's end: not tested",
    },
    "swapped-axes": { move: swap(/x(.*)y/, "y$1x") },
    "first-start": { starts: swap("starts", "starts.subList(0, 1)") },
    "search-per-start": {
      starts: "var later = new ArrayDeque<>(starts);\nvar queue = new ArrayDeque<>(List.of(later.poll()));",
      loop: "while (!queue.isEmpty() || !later.isEmpty()) {\n  if (queue.isEmpty()) queue.add(later.poll());",
      seen: "if (dist.containsKey(there)\n    && dist.get(there) <= dist.get(here) + 1) continue;",
    },
  },
  cpp: {
    ...ALIKE,
    "never-mark": { seen: missing("//") },
    "late-mark": {
      queue: queueOf(
        swap(/.+/, "deque<pair<Square, int>> queue{{start, 0}};"),
        "deque<pair<Square, int>> queue;\nfor (auto start : starts) queue.push_back({start, 0});",
      ),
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
    "unchecked-jump": {
      jump: "bool jumped = jumps.count(there);\n$&",
      seen: "if (dist.count(there) && !jumped) continue;",
      mark: "dist.emplace(there, dist[here] + 1);",
    },
    "overwrite-distance": {
      dist: "$&\nset<Square> seen{start};",
      jump: "if (!seen.insert(there).second) continue;\n$&",
      seen: "seen.insert(there);  // the jump's end: not tested",
    },
    "swapped-axes": { move: swap(/first(.*)second/, "second$1first") },
    "first-start": { starts: "deque<Square> queue{starts[0]};" },
    "search-per-start": {
      starts: "deque<Square> queue{starts[0]};\nsize_t next = 1;",
      loop: "while (!queue.empty() || next < starts.size()) {\n  if (queue.empty()) queue.push_back(starts[next++]);",
      seen: "if (dist.count(there) && dist[there] <= dist[here] + 1) continue;",
    },
  },
  rust: {
    ...ALIKE,
    "never-mark": { seen: missing("//") },
    "late-mark": {
      queue: queueOf(
        swap("start", "(start, 0)"),
        "let mut queue: VecDeque<_> =\n    starts.iter().map(|&start| (start, 0)).collect();",
      ),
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
    "unchecked-jump": {
      jump: "let jumped = jumps.contains_key(&there);\n$&",
      seen: "if dist.contains_key(&there) && !jumped { continue; }",
      mark: "let steps = dist[&here] + 1;\ndist.entry(there).or_insert(steps);",
    },
    "overwrite-distance": {
      dist: "$&\nlet mut seen = HashSet::from([start]);",
      jump: "if !seen.insert(there) { continue; }\n$&",
      seen: "seen.insert(there);  // the jump's end: not tested",
    },
    "swapped-axes": { move: swap(/\.0(.*)\.1/, ".1$1.0") },
    "first-start": { starts: "let mut queue = VecDeque::from([starts[0]]);" },
    "search-per-start": {
      starts: "let mut queue = VecDeque::from([starts[0]]);\nlet mut later = starts[1..].iter().copied();",
      loop: swap("pop_front()", "pop_front().or_else(|| later.next())"),
      seen: "if dist.get(&there).is_some_and(|&old| old <= dist[&here] + 1) {\n    continue;\n}",
    },
  },
};
