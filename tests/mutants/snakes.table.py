# queues: q
# item: (item, None)
from collections import deque

jump = dict(tuple(map(int, input().split())) for _ in range(sum(map(int, input().split()))))
rolls = [-1] * 101
rolls[1] = 0  # stores: 1
q = deque([1])
while q:
    at = q.popleft()  # reads: rolls[at]
    for face in range(1, 7):
        to = at + face
        if to > 100:  # tests: to
            continue
        if to in jump:
            to = jump[to]
        if rolls[to] == -1:  # tests: to
            rolls[to] = rolls[at] + 1  # stores: to
            q.append(to)
print(rolls[100])
