// These listings are the same on every board. `neighbours` gives where the legal moves from a square lead.
import type { CodeLanguage } from "../../engine/wasm";

export const REGIONS: Record<CodeLanguage, string> = {
  pseudocode: `sizes ← []
for each s in [start] + everywhere  #: scan
    if region[s] ≠ none: continue  #: passed
    append(sizes, 0); region[s] ← length(sizes)  #: start
    queue ← [s]  #: start
    while queue is not empty  #: loop
        u ← dequeue(queue)  #: take
        sizes[region[u]] ← sizes[region[u]] + 1  #: take
        for each neighbour v of u  #: wall off-board
            if region[v] ≠ none: continue  #: seen
            region[v] ← region[u]; enqueue(queue, v)  #: enqueue
return sizes  #: done`,

  python: `seen, sizes = set(), []
for first in [start] + everywhere:  #: scan
    if first in seen: continue  #: passed
    seen.add(first); sizes.append(0)  #: start
    queue = deque([first])  #: start
    while queue:  #: loop
        here = queue.popleft(); sizes[-1] += 1  #: take
        for there in neighbours(here):  #: wall off-board
            if there in seen: continue  #: seen
            seen.add(there); queue.append(there)  #: enqueue
return sizes  #: done`,

  java: `var seen = new HashSet<Square>();
var sizes = new ArrayList<Integer>();
everywhere.add(0, start);
for (var first : everywhere) {  //: scan
  if (!seen.add(first)) continue;  //: passed
  var queue = new ArrayDeque<>(List.of(first));  //: start
  int size = 0;  //: start
  while (!queue.isEmpty()) {  //: loop
    var here = queue.poll(); size++;  //: take
    for (var there : neighbours(here)) {  //: wall off-board
      if (seen.contains(there)) continue;  //: seen
      seen.add(there); queue.add(there);  //: enqueue
    }
  }
  sizes.add(size);
}
return sizes;  //: done`,

  cpp: `set<Square> seen;
vector<int> sizes;
everywhere.insert(everywhere.begin(), start);
for (auto first : everywhere) {  //: scan
  if (seen.count(first)) continue;  //: passed
  seen.insert(first); sizes.push_back(0);  //: start
  deque<Square> queue{first};  //: start
  while (!queue.empty()) {  //: loop
    auto here = queue.front(); queue.pop_front();  //: take
    sizes.back()++;  //: take
    for (auto there : neighbours(here)) {  //: wall off-board
      if (seen.count(there)) continue;  //: seen
      seen.insert(there); queue.push_back(there);  //: enqueue
    }
  }
}
return sizes;  //: done`,

  rust: `let mut seen = HashSet::new();
let mut sizes = Vec::new();
for first in [start].into_iter().chain(everywhere) {  //: scan
    if !seen.insert(first) { continue; }  //: passed
    let mut queue = VecDeque::from([first]);  //: start
    let mut size = 0;  //: start
    while let Some(here) = queue.pop_front() {  //: loop take
        size += 1;  //: take
        for there in neighbours(here) {  //: wall off-board
            if seen.contains(&there) { continue; }  //: seen
            seen.insert(there); queue.push_back(there);  //: enqueue
        }
    }
    sizes.push(size);
}
sizes  //: done`,
};
