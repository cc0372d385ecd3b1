# verdict: slow; mistake: late-mark
from collections import deque

N, M = map(int, input().split())
move = list(range(101))
for _ in range(N + M):
    u, v = map(int, input().split())
    move[u] = v
done = [0] * 101
dq = deque([(0, 1)])
while dq:
    cnt, x = dq.popleft()
    done[x] = 1
    if x == 100:
        print(cnt)
        break
    for i in range(1, 7):
        if x + i <= 100 and not done[move[x + i]]:
            dq.append((cnt + 1, move[x + i]))  # breaks: repeat
