# No search: two forward sweeps.
n, m = map(int, input().split())
jump = dict(tuple(map(int, input().split())) for _ in range(n + m))
dp = [1000] * 101
dp[1] = 0
for _ in range(2):
    for i in range(1, 100):
        for j in range(i + 1, min(i + 7, 101)):
            j = jump.get(j, j)
            dp[j] = min(dp[j], dp[i] + 1)
print(dp[100])
