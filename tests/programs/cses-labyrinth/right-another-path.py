from collections import deque

n, m = map(int, input().split())
cells = "#" * (m + 1) + "".join(input() + "#" for _ in range(n)) + "#" * (m + 1)
steps = {"D": m + 1, "R": 1, "U": -m - 1, "L": -1}
start, end = cells.index("A"), cells.index("B")
came = [None] * len(cells)
came[start] = "?"
q = deque([start])
while q:
    at = q.popleft()
    for letter, step in steps.items():
        if cells[at + step] != "#" and not came[at + step]:
            came[at + step] = letter
            q.append(at + step)
if came[end]:
    path = []
    while end != start:
        path.append(came[end])
        end -= steps[came[end]]
    print("YES", len(path), "".join(reversed(path)), sep="\n")
else:
    print("NO")
