# mistake: wide-bound
import sys
from collections import deque

input = sys.stdin.readline
T = int(input())
while T:
    T -= 1
    size = int(input())
    start = tuple(map(int, input().split()))
    goal = tuple(map(int, input().split()))
    far = {start: 0}
    queue = deque([start])
    while goal not in far:
        r, c = queue.popleft()
        for dr, dc in zip((-2, -1, 1, 2, 2, 1, -1, -2), (1, 2, 2, 1, -1, -2, -2, -1)):
            nr, nc = r + dr, c + dc
            if nr < 0 or nc < 0 or nr > size or nc > size or (nr, nc) in far:
                continue
            far[nr, nc] = far[r, c] + 1
            queue.append((nr, nc))  # breaks: illegal-move
    print(far[goal])
