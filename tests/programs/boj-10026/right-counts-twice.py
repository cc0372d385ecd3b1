from collections import deque
n = int(input())
picture = [input() for _ in range(n)]

def count(alike):
    seen = [[False] * n for _ in range(n)]
    regions = 0
    for i in range(n):
        for j in range(n):
            if seen[i][j]:
                continue
            regions += 1
            seen[i][j] = True
            q = deque([(i, j)])
            while q:
                x, y = q.popleft()
                for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                    nx, ny = x + dx, y + dy
                    if 0 <= nx < n and 0 <= ny < n and not seen[nx][ny] and picture[nx][ny] in alike[picture[x][y]]:
                        seen[nx][ny] = True
                        q.append((nx, ny))
    return regions

print(count({"R": "R", "G": "G", "B": "B"}), count({"R": "RG", "G": "RG", "B": "B"}))
