// One knight's search in each language that the page runs. Each lets the knight step one row below the board.
const NATIVE = `
int moves[301][300];
const int down[] = {1, 2, 2, 1, -1, -2, -2, -1}, across[] = {2, 1, -1, -2, -2, -1, 1, 2};`;

export const KNIGHTS = {
  python: `from collections import deque
for _ in range(int(input())):
    size = int(input())
    start = tuple(map(int, input().split()))
    goal = tuple(map(int, input().split()))
    moves = {start: 0}
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        for down, across in ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)):
            r, c = row + down, col + across
            if 0 <= r <= size and 0 <= c < size and (r, c) not in moves:
                moves[r, c] = moves[row, col] + 1
                queue.append((r, c))
    print(moves[goal])
`,
  javascript: `const numbers = require("fs").readFileSync("/dev/stdin").toString().trim().split(/\\s+/).map(Number);
for (let cases = numbers.shift(); cases > 0; cases--) {
  const [size, startRow, startCol, goalRow, goalCol] = numbers.splice(0, 5);
  const moves = Array.from({ length: size + 1 }, () => Array(size).fill(-1));
  const queue = [[startRow, startCol]];
  moves[startRow][startCol] = 0;
  while (queue.length > 0) {
    const [row, col] = queue.shift();
    for (const [down, across] of [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]]) {
      const r = row + down, c = col + across;
      if (r < 0 || c < 0 || r > size || c >= size || moves[r][c] >= 0) continue;
      moves[r][c] = moves[row][col] + 1;
      queue.push([r, c]);
    }
  }
  console.log(moves[goalRow][goalCol]);
}
`,
  cpp: `#include <cstdio>
#include <queue>
using namespace std;${NATIVE}
int main() {
  int cases, size, row, col, goalRow, goalCol;
  for (scanf("%d", &cases); cases--;) {
    scanf("%d %d %d %d %d", &size, &row, &col, &goalRow, &goalCol);
    memset(moves, -1, sizeof moves);
    queue<pair<int, int>> waiting;
    waiting.push({row, col});
    moves[row][col] = 0;
    while (!waiting.empty()) {
      auto [row, col] = waiting.front();
      waiting.pop();
      for (int k = 0; k < 8; k++) {
        int r = row + down[k], c = col + across[k];
        if (r < 0 || c < 0 || r > size || c >= size || moves[r][c] >= 0) continue;
        moves[r][c] = moves[row][col] + 1;
        waiting.push({r, c});
      }
    }
    printf("%d\\n", moves[goalRow][goalCol]);
  }
}
`,
  c: `#include <stdio.h>
#include <string.h>${NATIVE}
int queue[91000][2];
int main(void) {
  int cases, size, row, col, goalRow, goalCol;
  for (scanf("%d", &cases); cases--;) {
    scanf("%d %d %d %d %d", &size, &row, &col, &goalRow, &goalCol);
    memset(moves, -1, sizeof moves);
    int head = 0, tail = 0;
    queue[tail][0] = row;
    queue[tail++][1] = col;
    moves[row][col] = 0;
    while (head < tail) {
      row = queue[head][0];
      col = queue[head++][1];
      for (int k = 0; k < 8; k++) {
        int r = row + down[k], c = col + across[k];
        if (r < 0 || c < 0 || r > size || c >= size || moves[r][c] >= 0) continue;
        moves[r][c] = moves[row][col] + 1;
        queue[tail][0] = r, queue[tail++][1] = c;
      }
    }
    printf("%d\\n", moves[goalRow][goalCol]);
  }
}
`,
};

export const mended = (source) => source.replace("r > size", "r >= size").replace("r <= size", "r < size");

/** The number of the line that enqueues a neighbour. */
export function enqueueLine(source) {
  return source.split("\n").findIndex((line) => /(append|push)\W+r, c|= r, queue/.test(line)) + 1;
}
