// verdict: slow
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    map<int, int> jump;
    for (int i = 0, a, b; i < n + m; i++) cin >> a >> b, jump[a] = b;
    vector<bool> seen(101);
    queue<pair<int, int>> q;
    q.push({1, 0});
    while (q.front().first != 100) {
        auto [x, rolls] = q.front();
        q.pop();
        for (int y = x + 1; y <= min(x + 6, 100); y++) {
            if (jump.count(y)) q.push({jump[y], rolls + 1});
            else if (!seen[y]) seen[y] = true, q.push({y, rolls + 1});
        }
    }
    cout << q.front().second << '\n';
}
