# verdict: slow; mistake: unchecked-jump
from collections import deque

n, m = map(int, input().split())
jumps = {}
for _ in range(n + m):
    a, b = map(int, input().split())
    jumps[a] = b
visited = [False] * 101
visited[1] = True
q = deque([(1, 0)])
while q:
    now, count = q.popleft()
    if now == 100:
        print(count)
        break
    for dice in range(1, 7):
        nxt = now + dice
        if nxt > 100:
            continue
        if nxt in jumps:
            visited[jumps[nxt]] = True
            q.append((jumps[nxt], count + 1))  # breaks: repeat
        elif not visited[nxt]:
            visited[nxt] = True
            q.append((nxt, count + 1))
