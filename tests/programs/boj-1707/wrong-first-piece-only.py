import sys
from collections import deque
input = sys.stdin.readline

def can_colour():
    n, m = map(int, input().split())
    graph = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b = map(int, input().split())
        graph[a].append(b)
        graph[b].append(a)
    colour = [0] * (n + 1)
    for start in [1]:
        if colour[start]:
            continue
        colour[start] = 1
        q = deque([start])
        while q:
            node = q.popleft()
            for other in graph[node]:
                if colour[other] == colour[node]:
                    return False
                if not colour[other]:
                    colour[other] = -colour[node]
                    q.append(other)
    return True

for _ in range(int(input())):
    print("YES" if can_colour() else "NO")
