# No search: the farthest square each time.
n, m = map(int, input().split())
jump = dict(tuple(map(int, input().split())) for _ in range(n + m))
at = 1
for rolls in range(1, 200):
    at = max(jump.get(to, to) for to in range(at + 1, min(at + 6, 100) + 1))
    if at == 100:
        break
print(rolls)
