# mistake: optional-jumps
from collections import deque

n, m = map(int, input().split())
warp = dict(tuple(map(int, input().split())) for _ in range(n + m))
dist = {1: 0}
q = deque([1])
while q:
    cur = q.popleft()
    for step in (1, 2, 3, 4, 5, 6):
        land = cur + step
        if land > 100:
            break
        if land not in dist:
            dist[land] = dist[cur] + 1
            q.append(land)  # breaks: illegal-move
        if land in warp and warp[land] not in dist:
            dist[warp[land]] = dist[cur] + 1
            q.append(warp[land])
print(dist[100])
