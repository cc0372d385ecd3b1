import sys
from collections import deque
input = sys.stdin.readline
n, m, k, x = map(int, input().split())
graph = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    graph[a].append(b)
dist = [0] * (n + 1)
q = deque([x])
while q:
    node = q.popleft()
    for other in graph[node]:
        if dist[other] == 0:
            dist[other] = dist[node] + 1
            q.append(other)
print(*([node for node in range(1, n + 1) if dist[node] == k] or [-1]), sep="\n")
