class Solution:
    def orangesRotting(self, grid: List[List[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        q = deque((r, c) for r in range(rows) for c in range(cols) if grid[r][c] == 2)
        minutes = -1
        while q:
            minutes += 1
            for _ in range(len(q)):
                r, c = q.popleft()
                for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if 0 <= a < rows and 0 <= b < cols and grid[a][b] == 1:
                        grid[a][b] = 2
                        q.append((a, b))
        return -1 if any(1 in row for row in grid) else minutes
