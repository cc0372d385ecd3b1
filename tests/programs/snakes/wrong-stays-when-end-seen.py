n, m = map(int, input().split())
link = [0] * 101
for _ in range(n + m):
    a, b = map(int, input().split())
    link[a] = b
cost = [-1] * 101
cost[1] = 0
todo = [1]
while todo:
    p = todo.pop(0)
    for t in range(p + 1, min(p + 6, 100) + 1):
        if link[t] and cost[link[t]] < 0:
            cost[link[t]] = cost[p] + 1
            todo.append(link[t])
        elif cost[t] < 0:
            cost[t] = cost[p] + 1
            todo.append(t)  # breaks: illegal-move
print(cost[100])
