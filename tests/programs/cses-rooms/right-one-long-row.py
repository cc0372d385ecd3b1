n, m = map(int, input().split())
gap = "#"
width = m + len(gap)
plan = list("#" * width + "".join(input() + gap for _ in range(n)) + "#" * width)
rooms = 0
for start in range(len(plan)):
    if plan[start] == ".":
        rooms += 1
        plan[start] = "#"
        todo = [start]
        for here in todo:
            for there in (here - 1, here + 1, here - width, here + width):
                if plan[there] == ".":
                    plan[there] = "#"
                    todo.append(there)
print(rooms)
