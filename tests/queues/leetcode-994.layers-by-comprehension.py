class Solution:
    def orangesRotting(self, grid: List[List[int]]) -> int:
        squares = list(product(range(len(grid)), range(len(grid[0]))))
        fresh = {(r, c) for r, c in squares if grid[r][c] == 1}
        layer = [(r, c) for r, c in squares if grid[r][c] == 2]
        minutes = 0
        while layer and fresh:
            later = []
            for r, c in layer:
                for square in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if square in fresh:
                        fresh.remove(square)
                        later.append(square)
            layer = later
            minutes += 1
        return -1 if fresh else minutes
