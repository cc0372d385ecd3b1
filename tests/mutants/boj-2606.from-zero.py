# queues: todo
# item: (item + 1, None)
n = int(input())
linked = [[False] * n for _ in range(n)]
for a, b in [map(int, input().split()) for _ in range(int(input()))]:
    linked[a - 1][b - 1] = True
    linked[b - 1][a - 1] = True
todo = [0]
for at in todo:  # takes: at
    for to in range(0, n):
        if linked[at][to] and to not in todo:  # tests: to + 1
            todo.append(to)
print(len(todo) - 1)
