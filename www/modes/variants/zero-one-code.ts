// `price` is 0 for a free edge and 1 for any other.
import type { CodeLanguage } from "../../engine/wasm";

export const ZERO_ONE: Record<CodeLanguage, string> = {
  pseudocode: `queue ← []  #: start
for each s in starts: cost[s] ← 0; enqueue(queue, (s, 0))  #: start
while queue is not empty  #: loop
    u, paid ← dequeue(queue)  #: take
    if paid > cost[u]: continue  #: outdated
    if u = target: return paid  #: found
    for each neighbour v of u
        if cost[v] ≤ paid + price(u, v): continue  #: seen
        cost[v] ← paid + price(u, v)  #: front back
        if price(u, v) = 0: push_front(queue, (v, cost[v]))  #: front
        else: enqueue(queue, (v, cost[v]))  #: back
return -1  #: done`,

  python: `cost = {start: 0 for start in starts}  #: start
queue = deque(cost.items())  #: start
while queue:  #: loop
    here, paid = queue.popleft()  #: take
    if paid > cost[here]: continue  #: outdated
    if here == target: return paid  #: found
    for there in neighbours(here):
        total = paid + price(here, there)
        if there in cost and cost[there] <= total: continue  #: seen
        cost[there] = total  #: front back
        if total == paid: queue.appendleft((there, total))  #: front
        else: queue.append((there, total))  #: back
return -1  #: done`,

  java: `var cost = new HashMap<Integer, Integer>();  //: start
var queue = new ArrayDeque<int[]>();  //: start
for (int s : starts) { cost.put(s, 0); queue.add(new int[] {s, 0}); }  //: start
while (!queue.isEmpty()) {  //: loop
  int here = queue.peek()[0], paid = queue.poll()[1];  //: take
  if (paid > cost.get(here)) continue;  //: outdated
  if (here == target) return paid;  //: found
  for (int there : neighbours(here)) {
    int total = paid + price(here, there);
    if (cost.containsKey(there) && cost.get(there) <= total) continue;  //: seen
    cost.put(there, total);  //: front back
    if (total == paid) queue.addFirst(new int[] {there, total});  //: front
    else queue.addLast(new int[] {there, total});  //: back
  }
}
return -1;  //: done`,

  cpp: `map<int, int> cost;  //: start
for (int s : starts) cost[s] = 0;  //: start
deque<pair<int, int>> queue(cost.begin(), cost.end());  //: start
while (!queue.empty()) {  //: loop
  auto [here, paid] = queue.front(); queue.pop_front();  //: take
  if (paid > cost[here]) continue;  //: outdated
  if (here == target) return paid;  //: found
  for (int there : neighbours(here)) {
    int total = paid + price(here, there);
    if (cost.count(there) && cost[there] <= total) continue;  //: seen
    cost[there] = total;  //: front back
    if (total == paid) queue.push_front({there, total});  //: front
    else queue.push_back({there, total});  //: back
  }
}
return -1;  //: done`,

  rust: `let mut queue: VecDeque<_> = starts.iter().map(|&s| (s, 0)).collect();  //: start
let mut cost: HashMap<_, _> = queue.iter().copied().collect();  //: start
while let Some((here, paid)) = queue.pop_front() {  //: loop take
    if paid > cost[&here] { continue; }  //: outdated
    if here == target { return paid; }  //: found
    for there in neighbours(here) {
        let total = paid + price(here, there);
        if cost.get(&there).is_some_and(|&old| old <= total) { continue; }  //: seen
        cost.insert(there, total);  //: front back
        if total == paid { queue.push_front((there, total)); }  //: front
        else { queue.push_back((there, total)); }  //: back
    }
}
-1  //: done`,
};
