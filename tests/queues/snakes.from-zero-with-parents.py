jump = dict(tuple(map(int, input().split())) for _ in range(sum(map(int, input().split()))))
parent, todo = {0: None}, [0]
for here in todo:
    for there in range(here + 1, min(here + 7, 100)):
        there = jump.get(there + 1, there + 1) - 1
        if there not in parent:
            parent[there] = here
            todo.append(there)
rolls, here = 0, 99
while parent[here] is not None:
    rolls, here = rolls + 1, parent[here]
print(rolls)
