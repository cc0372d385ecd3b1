# queues: q
# item: (item, None)
from collections import deque

n, m, start = map(int, input().split())
near = [[] for _ in range(n + 1)]
for a, b in [map(int, input().split()) for _ in range(m)]:
    near[a].append(b)
    near[b].append(a)
deep = []
stack = [start]
while stack:
    at = stack.pop()
    if at not in deep:
        deep.append(at)
        stack.extend(sorted(near[at], reverse=True))
wide = []
seen = [False] * (n + 1)
seen[start] = True
q = deque([start])
while q:
    at = q.popleft()
    wide.append(at)
    for to in sorted(near[at]):
        if not seen[to]:  # tests: to
            seen[to] = True
            q.append(to)
print(*deep)
print(*wide)
