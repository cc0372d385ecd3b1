import sys
from collections import deque
input = sys.stdin.readline
n, m = map(int, input().split())
graph = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    graph[a].append(b)
    graph[b].append(a)
after = [0] * (n + 1)
done = [False] * (n + 1)
after[n] = n
q = deque([n])
while q:
    node = q.popleft()
    done[node] = True
    for other in graph[node]:
        if not done[other]:
            after[other] = node
            q.append(other)
if after[1]:
    route = [1]
    while route[-1] != n:
        route.append(after[route[-1]])
    print(len(route))
    print(*route)
else:
    print("IMPOSSIBLE")
