class Solution {
public:
    int minStepToReachTarget(vector<int>& from, vector<int>& to, int n) {
        vector<vector<int>> moves(n + 1, vector<int>(n + 1, -1));
        queue<pair<int, int>> todo;
        moves[from[0]][from[1]] = 0;
        for (todo.push({from[0], from[1]}); !todo.empty(); todo.pop()) {
            auto [row, col] = todo.front();
            for (int r = max(1, row - 2); r <= min(n, row + 2); r++)
                for (int c = max(1, col - 2); c <= min(n, col + 2); c++)
                    if (abs((r - row) * (c - col)) == 2 && moves[r][c] < 0) {
                        moves[r][c] = moves[row][col] + 1;
                        todo.push({r, c});
                    }
        }
        return moves[to[0]][to[1]];
    }
};
