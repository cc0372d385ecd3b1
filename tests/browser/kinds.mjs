// A small board of each kind, and each mode that steps, for tests that must hold on all of them.
export const BOARDS = {
  knight: { size: "4", target: "3,3" },
  snakes: { board: "snakes", jumps: "3-94,95-13" },
  grid: { board: "grid", size: "2x3", target: "1,2" },
  graph: { edges: "s-a,s-b,b-a,a-t,x-y", free: "s-b,b-a", target: "t" },
};

/** One with `boards` applies only to those. */
export const MODES = [
  { keys: {} },
  { keys: { versus: "dfs" } },
  { keys: { mistake: "late-mark" } },
  { keys: { versus: "both-ends" } },
  { keys: { versus: "zero-one" }, boards: ["graph"] },
  { keys: { regions: "" }, boards: ["grid", "graph"] },
];
