from collections import deque

jump = dict(tuple(map(int, input().split())) for _ in range(sum(map(int, input().split()))))
todo, seen = deque([(1, 0)]), {1}
while todo:
    here, rolls = todo.popleft()
    here = jump.get(here, here)
    if here >= 100:
        print(rolls)
        break
    for there in range(here + 1, here + 7):
        if there not in seen:
            seen.add(there)
            todo.append((there, rolls + 1))
