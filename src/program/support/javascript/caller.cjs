// Calls the program's function as its judge would. The words in capitals are filled in for each signature.
globalThis.bfsBoardCall = (Solution, freeFunction) => {
  const files = require("node:fs");
  const lines = files.readFileSync(0, "utf8").trim().split("\n");
  const values = lines.map((line) => JSON.parse(line));
  const receiver = Solution ? new Solution() : undefined;
  const method = receiver?.METHOD ?? freeFunction;
  if (!method) throw new Error("BFS Board cannot call METHOD");
  files.writeFileSync("OUTPUT_FILE", `${JSON.stringify(method.apply(receiver, values))}\n`);
};
