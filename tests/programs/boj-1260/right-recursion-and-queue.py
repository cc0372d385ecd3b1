import sys
from collections import deque
input = sys.stdin.readline
sys.setrecursionlimit(10**5)
n, m, v = map(int, input().split())
graph = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    graph[a].append(b)
    graph[b].append(a)
for neighbours in graph:
    neighbours.sort()

def dive(node, order):
    order[node] = True
    for other in graph[node]:
        if other not in order:
            dive(other, order)
    return order

print(*dive(v, {}))
order = {v: True}
q = deque([v])
while q:
    for other in graph[q.popleft()]:
        if other not in order:
            order[other] = True
            q.append(other)
print(*order)
