from collections import deque
n, k = map(int, input().split())
cost = [None] * 100001
cost[n] = 0
q = deque([n])
while True:
    x = q.popleft()
    if x == k:
        break
    for to, price in ((x + 1, 1), (x - 1, 1), (2 * x, 0)):
        if 0 <= to <= 100000 and (cost[to] is None or cost[x] + price < cost[to]):
            cost[to] = cost[x] + price
            if price:
                q.append(to)
            else:
                q.appendleft(to)
print(cost[k])
