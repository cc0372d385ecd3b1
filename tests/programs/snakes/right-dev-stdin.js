const path = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
const lines = require("fs").readFileSync(path).toString().trim().split("\n");
const jump = new Map(lines.slice(1).map((line) => line.split(" ").map(Number)));
const dist = new Map([[1, 0]]);
for (const [square, rolls] of dist) {
  for (let to = square + 1; to <= Math.min(square + 6, 100); to++) {
    const end = jump.get(to) ?? to;
    if (!dist.has(end)) dist.set(end, rolls + 1);
  }
}
console.log(dist.get(100));
