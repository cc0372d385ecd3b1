from collections import deque


def solve(n, start, goal):
    seen = set()
    q = deque([(start, 0)])
    while q:
        (r, c), d = q.popleft()
        for a in (-2, -1, 1, 2):
            for b in (3 - abs(a), abs(a) - 3):
                to = (r + a, c + b)
                if to == goal:  # breaks: answer
                    return d + 1
                if 0 <= to[0] < n and 0 <= to[1] < n and to not in seen:
                    seen.add(to)
                    q.append((to, d + 1))


for _ in range(int(input())):
    n = int(input())
    print(solve(n, tuple(map(int, input().split())), tuple(map(int, input().split()))))
