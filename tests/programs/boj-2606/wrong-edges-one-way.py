import sys
from collections import deque
input = sys.stdin.readline
n = int(input())
m = int(input())
graph = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    graph[a].append(b)
seen = {1}
q = deque([1])
while q:
    node = q.popleft()
    for other in graph[node]:
        if other not in seen:
            seen.add(other)
            q.append(other)
print(len(seen) - 1)
