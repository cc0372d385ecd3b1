import sys
input = sys.stdin.readline
n, m = map(int, input().split())
root = list(range(n + 1))

def find(node):
    while root[node] != node:
        root[node] = root[root[node]]
        node = root[node]
    return node

for _ in range(m):
    a, b = map(int, input().split())
    root[find(a)] = find(b)
print(len({find(node) for node in range(1, n + 1)}))
