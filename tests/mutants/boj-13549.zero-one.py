# queues: q
# item: (item, None)
from collections import deque

n, k = map(int, input().split())
cost = {}
cost[n] = 0  # stores: n
q = deque([n])
while q:
    x = q.popleft()  # reads: cost[x]
    if x == k:
        break
    if 2 * x <= 2 * k and cost[x] < cost.get(2 * x, 999):  # tests: 2 * x
        cost[2 * x] = cost[x]  # stores: 2 * x
        q.appendleft(2 * x)
    for to in (x - 1, x + 1):
        if to >= 0 and to not in cost:  # tests: to
            cost[to] = cost[x] + 1  # stores: to
            q.append(to)
print(cost[k])
