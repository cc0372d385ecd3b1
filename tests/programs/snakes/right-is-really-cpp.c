#include <iostream>
#include <queue>
using namespace std;

int to[101], dist[101];

int main() {
    freopen("sample.txt", "r", stdin);
    int n, m, a;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) cin >> a >> to[a];
    queue<int> q;
    for (q.push(1); !q.empty(); q.pop())
        for (int i = q.front() + 1; i <= q.front() + 6 && i <= 100; i++) {
            int next = to[i] ? to[i] : i;
            if (!dist[next]) dist[next] = dist[q.front()] + 1, q.push(next);
        }
    cout << dist[100];
}
