from collections import deque

jump = dict(tuple(map(int, input().split())) for _ in range(sum(map(int, input().split()))))
todo = deque((jump.get(square, square), 1) for square in range(2, 8))
seen = {square for square, _ in todo}
while todo:
    here, rolls = todo.popleft()
    if here == 100:
        print(rolls)
        break
    for there in range(here + 1, min(here + 6, 100) + 1):
        there = jump.get(there, there)
        if there not in seen:
            seen.add(there)
            todo.append((there, rolls + 1))
