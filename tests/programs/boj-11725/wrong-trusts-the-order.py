import sys
from collections import deque
input = sys.stdin.readline
n = int(input())
m = n - 1
graph = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    graph[a].append(b)
parent = [0] * (n + 1)
parent[1] = 1
q = deque([1])
while q:
    node = q.popleft()
    for other in graph[node]:
        if not parent[other]:
            parent[other] = node
            q.append(other)
print(*parent[2:], sep="\n")
