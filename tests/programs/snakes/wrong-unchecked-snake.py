# verdict: slow
import sys
from collections import deque

read = sys.stdin.readline
N, M = map(int, read().split())
ladder = dict(map(int, read().split()) for _ in range(N))
snake = dict(map(int, read().split()) for _ in range(M))


def bfs():
    seen = {1}
    todo = deque()
    todo.append([1, 0])
    while todo:
        pos, turns = todo.popleft()
        for new in range(pos + 1, pos + 7):
            if new == 100:
                return turns + 1
            if new in snake:
                todo.append([snake[new], turns + 1])  # breaks: repeat
                continue
            new = ladder.get(new, new)
            if new not in seen:
                seen.add(new)
                todo.append([new, turns + 1])


print(bfs())
