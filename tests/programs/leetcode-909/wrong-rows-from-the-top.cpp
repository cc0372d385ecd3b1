class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<int> dist(n * n + 1, -1);
        queue<int> q;
        dist[1] = 0;
        for (q.push(1); !q.empty(); q.pop())
            for (int to = q.front() + 1; to <= min(q.front() + 6, n * n); to++) {
                int r = n - 1 - (to - 1) / n, c = (to - 1) % n, jump = board[r][r % 2 ? c : n - 1 - c];
                int end = jump == -1 ? to : jump;
                if (dist[end] < 0) dist[end] = dist[q.front()] + 1, q.push(end);
            }
        return dist[n * n];
    }
};
