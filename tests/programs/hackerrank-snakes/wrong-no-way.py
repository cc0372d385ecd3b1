from collections import deque

for _ in range(int(input())):
    jumps = {}
    for _ in range(2):
        for _ in range(int(input())):
            a, b = map(int, input().split())
            jumps[a] = b
    rolls = [0] * 101
    q = deque([1])
    while q:
        x = q.popleft()
        for y in range(x + 1, min(x + 7, 101)):
            y = jumps.get(y, y)
            if y > 1 and not rolls[y]:
                rolls[y] = rolls[x] + 1
                q.append(y)
    print(rolls[100])  # breaks: answer
