class Solution {
public:
    int minThrow(int N, int arr[]) {
        vector<int> to(31), dist(31, -1), order = {1};
        iota(to.begin(), to.end(), 0);
        for (int i = 0; i < N; i++) to[arr[2 * i]] = arr[2 * i + 1];
        dist[1] = 0;
        for (size_t i = 0; i < order.size(); i++)
            for (int at = order[i], landed = at + 1; landed <= min(at + 6, 30); landed++)
                if (dist[to[landed]] < 0) dist[to[landed]] = dist[at] + 1, order.push_back(to[landed]);
        return dist[30];
    }
};

int main() {
    int n, arr[20];
    cin >> n;
    for (int i = 0; i < 2 * n; i++) cin >> arr[i];
    cout << Solution().minThrow(n, arr);
}
