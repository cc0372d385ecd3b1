from collections import deque
seen = set()
for _ in range(int(input())):
    m, n, k = map(int, input().split())
    plots = {tuple(map(int, input().split())) for _ in range(k)}
    count = 0
    for plot in sorted(plots):
        if plot in seen:
            continue
        count += 1
        seen.add(plot)
        q = deque([plot])
        while q:
            x, y = q.popleft()
            for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                if (x + dx, y + dy) in plots and (x + dx, y + dy) not in seen:
                    seen.add((x + dx, y + dy))
                    q.append((x + dx, y + dy))
    print(count)
