class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        n = len(grid)
        if grid[0][0] or grid[-1][-1]:
            return -1
        q = deque([(0, 0, 1)])
        grid[0][0] = 1
        while q:
            r, c, length = q.popleft()
            for a, b in product((r - 1, r, r + 1), (c - 1, c, c + 1)):
                if 0 <= a < n and 0 <= b < n and not grid[a][b]:
                    if a == b == n - 1:  # breaks: answer
                        return length + 1
                    grid[a][b] = 1
                    q.append((a, b, length + 1))
        return -1
