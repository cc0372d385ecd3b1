from collections import deque
n, k = map(int, input().split())
parent = {n: None}
q = deque([n])
while k not in parent:
    x = q.popleft()
    for to in (2 * x, x + 1, x - 1):
        if 0 <= to <= 100000 and to not in parent:
            parent[to] = x
            q.append(to)
way = [k]
while parent[way[-1]] is not None:
    way.append(parent[way[-1]])
print(len(way) - 1)
print(*reversed(way))
