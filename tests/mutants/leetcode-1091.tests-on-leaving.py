# queues: q
# item: (item[:2], item[2])
from collections import deque


class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        q = deque([(0, 0, 1)])
        while q:
            r, c, length = q.popleft()
            if not (0 <= r < n and 0 <= c < n) or grid[r][c] != 0:
                continue
            if r == n - 1 and c == n - 1:
                return length
            grid[r][c] = 1
            for a in (-1, 0, 1):
                for b in (-1, 0, 1):
                    if a or b:  # tests: (r + a, c + b)
                        q.append((r + a, c + b, length + 1))
        return -1
