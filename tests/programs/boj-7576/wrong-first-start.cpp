// mistake: first-start
#include <bits/stdc++.h>
using namespace std;

int box[1000][1000];

int main() {
    int m, n, days = 0;
    queue<array<int, 2>> q;
    scanf("%d %d", &m, &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (scanf("%d", &box[i][j]), box[i][j] == 1 && q.empty()) q.push({i, j});
    for (; !q.empty(); q.pop()) {
        auto [x, y] = q.front();
        days = box[x][y] - 1;
        for (auto [r, c] : {pair{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}})
            if (r >= 0 && c >= 0 && r < n && c < m && !box[r][c]) box[r][c] = box[x][y] + 1, q.push({r, c});
    }
    for (int i = 0; i < n; i++)
        if (count(box[i], box[i] + m, 0)) days = -1;
    printf("%d\n", days);
}
