// Runs the pseudocode, by rewriting its notation as Python word for word.

const NOTATION = [
  [/ *#.*/, ""],
  [/for roll ← 1 to (\d+)/, "for roll in range(1, $1 + 1)"],
  [/for each neighbour v of u/, "for v in neighbours[u]"],
  [/for each/, "for"],
  [/ = /g, " == "],
  [/←/g, "="],
  [/≠/g, "!="],
  [/≤/g, "<="],
  [/∞/g, "math.inf"],
  [/(\w+) is not empty/g, "len($1) > 0"],
  [/(\w+) is empty/, "len($1) == 0"],
  [/v is a wall/, "v in walls"],
  [/\.row/g, "[0]"],
  [/\.col/g, "[1]"],
  [/^ *(if|for|while) [^:]*$/, "$&:"],
];

const SURROUNDINGS = `import math
class Distances(dict):
    def __missing__(self, square): return math.inf
dist, parent = Distances(), {}
enqueue, pop_newest, add = list.append, list.pop, set.add
def dequeue(queue): return queue.pop(0)`;

const square = (value) => (Array.isArray(value) ? `(${value})` : `${value ?? "None"}`);

function neighbourLists({ size, edges, directed }) {
  const lists = Array.from({ length: size + 1 }, () => []);
  for (const [from, to] of edges) {
    lists[from].push(to);
    if (!directed && from !== to) lists[to].push(from);
  }
  return JSON.stringify(lists);
}

/** A Python program that prints what the pseudocode returns on a problem whose lists are written out. */
export function asPython(code, problem) {
  const { size, start, starts = [], target, walls = [], jumps = [] } = problem;
  const lines = code.split("\n").map((line) => NOTATION.reduce((text, rule) => text.replace(...rule), line));
  return `${SURROUNDINGS}
${Array.isArray(size) ? `rows, cols = ${size}` : ""}
${problem.edges ? `neighbours = ${neighbourLists(problem)}` : ""}
start, target = ${square(start)}, ${square(target)}
starts, walls, jumps = [${starts.map(square)}], [${walls.map(square)}], dict([${jumps.map(square)}])
def search():
${lines.map((line) => `    ${line}`).join("\n")}
print(search())`;
}
