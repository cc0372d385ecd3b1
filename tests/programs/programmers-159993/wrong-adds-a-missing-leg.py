from collections import deque

def leg(maps, start, end):
    dist = {(i, row.index(start)): 0 for i, row in enumerate(maps) if start in row}
    q = deque(dist)
    while q:
        x, y = q.popleft()
        if maps[x][y] == end:
            return dist[x, y]
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            nx, ny = x + dx, y + dy
            if 0 <= nx < len(maps) and 0 <= ny < len(maps[0]) and maps[nx][ny] != "X" and (nx, ny) not in dist:
                dist[nx, ny] = dist[x, y] + 1
                q.append((nx, ny))
    return -1

def solution(maps):
    first, second = leg(maps, "S", "L"), leg(maps, "L", "E")
    return -1 if first < 0 else first + second
