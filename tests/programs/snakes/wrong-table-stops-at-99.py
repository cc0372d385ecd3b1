from collections import deque

n, m = map(int, input().split())
jump = dict(tuple(map(int, input().split())) for _ in range(n + m))
d = [0] * 101
q = deque([1])
while q:
    x = q.popleft()
    for k in range(1, 7):
        if x + k < 100:  # breaks: missed-move
            y = jump.get(x + k, x + k)
            if not d[y]:
                d[y] = d[x] + 1
                q.append(y)
print(d[100])
