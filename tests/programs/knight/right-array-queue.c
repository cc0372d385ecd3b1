#include <stdio.h>
#include <string.h>

int dist[300][300], queue[90000], new = 0;

int main(void) {
    int dr[] = {1, 2, 2, 1, -1, -2, -2, -1}, dc[] = {2, 1, -1, -2, -2, -1, 1, 2}, t, n, a, b, x, y;
    for (scanf("%d", &t); t--; printf("%d\n", dist[x][y])) {
        scanf("%d %d %d %d %d", &n, &a, &b, &x, &y);
        memset(dist, -1, sizeof dist);
        dist[a][b] = new = 0;
        queue[new++] = a * n + b;
        for (int old = 0; old < new; old++)
            for (int i = 0; i < 8; i++) {
                int r = queue[old] / n + dr[i], c = queue[old] % n + dc[i];
                if (r < 0 || c < 0 || r >= n || c >= n || dist[r][c] >= 0) continue;
                dist[r][c] = dist[r - dr[i]][c - dc[i]] + 1;
                queue[new++] = r * n + c;
            }
    }
    return 0;
}
