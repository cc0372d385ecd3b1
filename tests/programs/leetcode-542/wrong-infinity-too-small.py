class Solution:
    def updateMatrix(self, mat):
        m, n = len(mat), len(mat[0])
        far = max(m, n)
        d = [[far if v else 0 for v in row] for row in mat]
        for i in range(m):
            for j in range(n):
                d[i][j] = min(d[i][j], d[i - 1][j] + 1 if i else far, d[i][j - 1] + 1 if j else far)
        for i in reversed(range(m)):
            for j in reversed(range(n)):
                d[i][j] = min(d[i][j], d[i + 1][j] + 1 if i + 1 < m else far, d[i][j + 1] + 1 if j + 1 < n else far)
        return d
