class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        if grid[0][0]:
            return -1
        layer, seen, length = [(0, 0)], {(0, 0)}, 1
        while layer:
            following = []
            for r, c in layer:  # breaks: missed-move; no line
                if r == c == n - 1:
                    return length
                for y, x in (r + 1, c + 1), (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                    if 0 <= y < n and 0 <= x < n and not grid[y][x] and (y, x) not in seen:
                        seen.add((y, x))
                        following.append((y, x))
            layer, length = following, length + 1
        return -1
