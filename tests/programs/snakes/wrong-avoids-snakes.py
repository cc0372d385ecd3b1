# mistake: avoid-snakes
from collections import deque

n, m = map(int, input().split())
up = dict(tuple(map(int, input().split())) for _ in range(n))
down = dict(tuple(map(int, input().split())) for _ in range(m))
rolls = [-1] * 101
rolls[1] = 0
waiting = deque([1])
while waiting:
    square = waiting.popleft()
    for to in range(square + 1, square + 7):
        if to > 100 or to in down:  # breaks: missed-move
            continue
        to = up.get(to, to)
        if rolls[to] == -1:
            rolls[to] = rolls[square] + 1
            waiting.append(to)
print(rolls[100])
