n, m = map(int, input().split())
jump = dict(map(int, input().split()) for _ in range(n + m))
rolls = [0] * 101
todo = [1]
while todo:
    here = todo.pop(0)
    for there in range(here + 1, min(here + 7, 101)):
        there = jump.get(there, there)
        if not rolls[there]:
            rolls[there] = rolls[here] + 1
            if there < 100:
                todo.append(there)
print(rolls[100])
