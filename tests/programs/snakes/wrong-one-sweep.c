#include <stdio.h>

int to[101], best[101];

int main(void) {
    int n, m, a, b;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n + m; i++) scanf("%d %d", &a, &b), to[a] = b;
    for (int i = 2; i <= 100; i++) best[i] = 999;
    for (int i = 1; i < 100; i++)
        for (int j = i + 1; j <= i + 6 && j <= 100; j++) {
            int end = to[j] ? to[j] : j;
            if (best[i] + 1 < best[end]) best[end] = best[i] + 1;
        }
    printf("%d\n", best[100]);
    return 0;
}
