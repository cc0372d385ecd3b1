int** updateMatrix(int** mat, int matSize, int* matColSize, int* returnSize, int** returnColumnSizes) {
    int cols = matColSize[0];
    for (int i = 0; i < matSize; i++)
        for (int j = 0; j < cols; j++) {
            if (mat[i][j]) mat[i][j] = matSize + cols;
            if (i > 0 && mat[i - 1][j] + 1 < mat[i][j]) mat[i][j] = mat[i - 1][j] + 1;
            if (j > 0 && mat[i][j - 1] + 1 < mat[i][j]) mat[i][j] = mat[i][j - 1] + 1;
        }
    for (int i = matSize - 1; i >= 0; i--)
        for (int j = cols - 1; j >= 0; j--) {
            if (i + 1 < matSize && mat[i + 1][j] + 1 < mat[i][j]) mat[i][j] = mat[i + 1][j] + 1;
            if (j + 1 < cols && mat[i][j + 1] + 1 < mat[i][j]) mat[i][j] = mat[i][j + 1] + 1;
        }
    *returnSize = matSize;
    *returnColumnSizes = matColSize;
    return mat;
}
