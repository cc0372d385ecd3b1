const lines = [];
require("readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => lines.push(line.split(" ").map(Number)))
  .on("close", () => {
    for (let at = 1; at < lines.length; at += 3) {
      const [[n], start, [gr, gc]] = lines.slice(at, at + 3);
      const dist = Array.from({ length: n }, () => Array(n).fill(-1));
      dist[start[0]][start[1]] = 0;
      const queue = [start];
      for (const [r, c] of queue) {
        for (const [a, b] of [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]]) {
          if (dist[r + a]?.[c + b] !== -1) continue;
          dist[r + a][c + b] = dist[r][c] + 1;
          queue.push([r + a, c + b]);
        }
      }
      console.log(dist[gr][gc]);
    }
    process.exit();
  });
