from collections import deque

n, m = map(int, input().split())
jump = dict(tuple(map(int, input().split())) for _ in range(n + m))
seen = [False] * 101
q = deque([(1, 0)])
answer = -1
while q:
    x, t = q.popleft()  # breaks: missed-move; no line
    if x == 100:
        answer = t
        break
    for y in range(min(x + 6, 100), x, -1):
        z = jump.get(y, y)
        if not seen[z]:
            seen[z] = True
            q.append((z, t + 1))
            if z > y:
                break
print(answer)
