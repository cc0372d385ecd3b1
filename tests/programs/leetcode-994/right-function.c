int orangesRotting(int** grid, int gridSize, int* gridColSize) {
    for (int minute = 0;; minute++) {
        bool fresh = false, changed = false;
        for (int r = 0; r < gridSize; r++)
            for (int c = 0; c < gridColSize[r]; c++) {
                if (grid[r][c] != 1) continue;
                int now = minute + 2;
                fresh = true;
                if ((r > 0 && grid[r - 1][c] == now) || (r + 1 < gridSize && grid[r + 1][c] == now) ||
                    (c > 0 && grid[r][c - 1] == now) || (c + 1 < gridColSize[r] && grid[r][c + 1] == now))
                    grid[r][c] = now + 1, changed = true;
            }
        if (!changed) return fresh ? -1 : minute;
    }
}
