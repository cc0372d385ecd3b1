# queues: todo
# item: ((item[2], item[1]), item[0])
height, width = map(int, input().split())
rows = [input() for _ in range(height)]
seen = {(0, 0)}
todo = [(1, 0, 0)]
while todo:
    steps, x, y = todo.pop(0)
    if x == width - 1 and y == height - 1:
        print(steps)
        break
    for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= a < width and 0 <= b < height and rows[b][a] != "0" and (a, b) not in seen:  # tests: (b, a)
            seen.add((a, b))
            todo.append((steps + 1, a, b))
