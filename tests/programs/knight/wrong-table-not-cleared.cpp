#include <bits/stdc++.h>
using namespace std;

int dist[300][300];
int dr[] = {1, 2, 2, 1, -1, -2, -2, -1}, dc[] = {2, 1, -1, -2, -2, -1, 1, 2};

int main() {
    int t, n, a, b, x, y;
    for (cin >> t; t--; cout << dist[x][y] - 1 << "\n") {
        cin >> n >> a >> b >> x >> y;
        memset(dist, 0, n * n * sizeof(int));
        queue<pair<int, int>> q;
        dist[a][b] = 1;
        for (q.push({a, b}); !q.empty(); q.pop())
            for (int i = 0; i < 8; i++) {
                int r = q.front().first + dr[i], c = q.front().second + dc[i];
                if (r < 0 || c < 0 || r >= n || c >= n || dist[r][c]) continue;
                dist[r][c] = dist[q.front().first][q.front().second] + 1;
                q.push({r, c});
            }
    }
}
