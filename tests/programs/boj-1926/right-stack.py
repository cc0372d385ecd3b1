import sys
input = sys.stdin.readline
n, m = map(int, input().split())
paper = [input().split() for _ in range(n)]
sizes = []
for i in range(n):
    for j in range(m):
        if paper[i][j] == "1":
            paper[i][j] = "0"
            stack = [(i, j)]
            sizes.append(0)
            while stack:
                x, y = stack.pop()
                sizes[-1] += 1
                for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                    if 0 <= nx < n and 0 <= ny < m and paper[nx][ny] == "1":
                        paper[nx][ny] = "0"
                        stack.append((nx, ny))
print(len(sizes))
print(max(sizes, default=0))
