from collections import deque

n, m = map(int, input().split())
rows = [input() for _ in range(n)]
where = {rows[r][c]: (r, c) for r in range(n) for c in range(m)}
way = {where["A"]: ""}
q = deque([where["A"]])
while q:
    r, c = q.popleft()
    for letter, a, b in (("U", r - 1, c), ("D", r + 1, c), ("L", r, c - 1), ("R", r, c + 1)):
        if 0 <= a < n and 0 <= b < m and rows[a][b] != "#" and (a, b) not in way:
            way[a, b] = letter + way[r, c]
            q.append((a, b))
path = way.get(where["B"])
print(f"YES\n{len(path)}\n{path}" if path else "NO")  # breaks: answer; no line
