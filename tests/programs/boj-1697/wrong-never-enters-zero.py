from collections import deque
n, k = map(int, input().split())
dist = [-1] * 100001
dist[n] = 0
q = deque([n])
while q and dist[k] < 0:
    x = q.popleft()
    for to in (x - 1, x + 1, 2 * x):
        if 0 < to <= 100000 and dist[to] < 0:
            dist[to] = dist[x] + 1
            q.append(to)
print(dist[k])
