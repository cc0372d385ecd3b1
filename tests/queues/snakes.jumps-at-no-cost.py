from collections import deque

jump = dict(tuple(map(int, input().split())) for _ in range(sum(map(int, input().split()))))
rolls = [999] * 101
rolls[1] = 0
todo = deque([1])
while todo:
    here = todo.popleft()
    if here in jump:
        if rolls[here] < rolls[jump[here]]:
            rolls[jump[here]] = rolls[here]
            todo.appendleft(jump[here])
        continue
    for there in range(here + 1, min(here + 6, 100) + 1):
        if rolls[here] + 1 < rolls[there]:
            rolls[there] = rolls[here] + 1
            todo.append(there)
print(rolls[100])
