// mistake: stack; it prints its queue, and so breaks: order
const lines = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const jump = Object.fromEntries(lines.slice(1).map((line) => line.split(" ").map(Number)));
const dist = { 1: 0 };
const queue = [1];
console.error("push 1");
while (queue.length) {
  const now = queue.pop();
  console.error("pop", now);
  if (now === 100) break;
  for (let to = now + 1; to <= now + 6 && to <= 100; to++) {
    const end = jump[to] || to;
    if (end in dist) continue;
    dist[end] = dist[now] + 1;
    queue.push(end);
    console.error("push", end);
  }
}
console.log(dist[100]);
