// These listings are the same on every board. `neighbours` gives where the legal moves from a square lead, and
// `origins` where the moves to it come from.
import type { CodeLanguage } from "../../engine/wasm";

export const BOTH_ENDS: Record<CodeLanguage, string> = {
  pseudocode: `if start = target: return 0  #: same
queue ← [start]; dist[start] ← 0  #: start
other ← [target]; far[target] ← 0  #: start
next ← neighbours; back ← origins  #: start
while queue is not empty and other is not empty
    repeat length(queue) times  # a whole layer  #: square
        u ← dequeue(queue)  #: take
        for each v in next(u)  #: wall off-board
            if far[v] ≠ ∞: return dist[u] + 1 + far[v]  #: found
            if dist[v] ≠ ∞: continue  #: seen
            dist[v] ← dist[u] + 1; enqueue(queue, v)  #: enqueue
    queue ↔ other; dist ↔ far; next ↔ back  #: layer
return -1  #: done`,

  python: `if start == target: return 0  #: same
near = deque([start]), {start: 0}, neighbours  #: start
far = deque([target]), {target: 0}, origins  #: start
while near[0] and far[0]:
    (queue, dist, moves), other = near, far[1]
    for _ in range(len(queue)):  # a whole layer  #: square
        here = queue.popleft()  #: take
        for there in moves(here):  #: wall off-board
            if there in other:  #: found
                return dist[here] + 1 + other[there]  #: found
            if there in dist: continue  #: seen
            dist[there] = dist[here] + 1  #: enqueue
            queue.append(there)  #: enqueue
    near, far = far, near  #: layer
return -1  #: done`,

  java: `if (start.equals(target)) return 0;  //: same
var queues = List.of(new ArrayDeque<>(List.of(start)), new ArrayDeque<>(List.of(target)));  //: start
var dists = List.of(new HashMap<>(Map.of(start, 0)), new HashMap<>(Map.of(target, 0)));  //: start
for (int side = 0; !queues.get(1 - side).isEmpty(); side = 1 - side) {  //: layer
  var queue = queues.get(side);
  Map<Square, Integer> dist = dists.get(side), other = dists.get(1 - side);
  for (int n = queue.size(); n > 0; n--) {  // a whole layer  //: square
    var here = queue.poll();  //: take
    for (var there : side == 0 ? neighbours(here) : origins(here)) {  //: wall off-board
      if (other.containsKey(there))  //: found
        return dist.get(here) + 1 + other.get(there);  //: found
      if (dist.containsKey(there)) continue;  //: seen
      dist.put(there, dist.get(here) + 1);  //: enqueue
      queue.add(there);  //: enqueue
    }
  }
}
return -1;  //: done`,

  cpp: `if (start == target) return 0;  //: same
deque<Square> queues[] = {{start}, {target}};  //: start
map<Square, int> dists[] = {{{start, 0}}, {{target, 0}}};  //: start
for (int side = 0; !queues[1 - side].empty(); side = 1 - side) {  //: layer
  auto &queue = queues[side];
  auto &dist = dists[side], &other = dists[1 - side];
  for (int n = queue.size(); n > 0; n--) {  // a whole layer  //: square
    auto here = queue.front(); queue.pop_front();  //: take
    for (auto there : side == 0 ? neighbours(here) : origins(here)) {  //: wall off-board
      if (other.count(there))  //: found
        return dist[here] + 1 + other[there];  //: found
      if (dist.count(there)) continue;  //: seen
      dist[there] = dist[here] + 1;  //: enqueue
      queue.push_back(there);  //: enqueue
    }
  }
}
return -1;  //: done`,

  rust: `if start == target { return 0; }  //: same
let mut queues = [start, target].map(|end| VecDeque::from([end]));  //: start
let mut dists = [start, target].map(|end| HashMap::from([(end, 0)]));  //: start
let mut side = 0;
while !queues[1 - side].is_empty() {
    for _ in 0..queues[side].len() {  // a whole layer  //: square
        let here = queues[side].pop_front().unwrap();  //: take
        let steps = dists[side][&here] + 1;
        for there in [neighbours, origins][side](here) {  //: wall off-board
            if let Some(rest) = dists[1 - side].get(&there) {  //: found
                return steps + rest;  //: found
            }
            if dists[side].contains_key(&there) { continue; }  //: seen
            dists[side].insert(there, steps);  //: enqueue
            queues[side].push_back(there);  //: enqueue
        }
    }
    side = 1 - side;  //: layer
}
-1  //: done`,
};
