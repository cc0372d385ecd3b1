class Solution:
    def orangesRotting(self, grid: List[List[int]]) -> int:
        side = min(len(grid), len(grid[0]))
        rotten = deque()
        for r, row in enumerate(grid):
            rotten.extend((r, c, 0) for c, orange in enumerate(row) if orange == 2)
        minute = 0
        while rotten:
            r, c, minute = rotten.popleft()
            for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                if 0 <= y < side and 0 <= x < side and grid[y][x] == 1:  # breaks: missed-move
                    grid[y][x] = 2
                    rotten.append((y, x, minute + 1))
        return -1 if any(1 in row for row in grid) else minute
