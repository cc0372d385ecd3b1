import sys
from collections import deque

input = lambda: sys.stdin.readline().rstrip()
jump = dict(tuple(map(int, input().split())) for _ in range(sum(map(int, input().split()))))
rolls = [0] * 101
todo = deque()


def visit(square, count):
    rolls[square] = count
    if square in jump:
        square = jump[square]
        if rolls[square]:
            return
        rolls[square] = count
    todo.append(square)


visit(1, 1)
while todo:
    here = todo.popleft()
    count = rolls[here] + 1
    for there in range(here + 1, here + 7):
        if there <= 100 and not rolls[there]:
            visit(there, count)
print(rolls[100] - 1)
