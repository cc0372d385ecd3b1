// Depth-first search beside breadth-first search. The crate tests each of its ticks against a recursive search.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openBoard, said, settle } from "./support/board.mjs";
import { LANGUAGES, needs, runTogether } from "./support/compilers.mjs";
import { inner, listings } from "./support/internals.mjs";

const stackOf = ({ mode }) => mode.dive.trace.queue(0, 99).map(({ square }) => `${square}`);

test("it pushes, backtracks, and ends with both paths", () => {
  // From the middle of a corridor it goes left first, into a dead end.
  const board = openBoard("board=grid&size=1x3&start=0,1&target=0,2&versus=dfs&grain=move&at=move:1");
  const at = (position) => {
    board.seek(position);
    return said(settle(board));
  };
  assert.deepEqual(stackOf(board), ["0,0", "0,1"]);
  assert.match(said(board), /Depth-first: From 0,1 .* tries 0,0\. It is new, so it goes on the stack, 1 move deep\.$/);
  assert.match(at({ move: 6 }), /Depth-first: 0,0 has no move left and leaves the stack: back to 0,1\.$/);
  assert.deepEqual(stackOf(board), ["0,1"]);
  assert.match(at("end"), /^Both find a path of 1 move here/);
  assert.match(at({ move: 0 }), /Depth-first: It begins on 0,1/);
});

test("the end tells a longer path, and no path", () => {
  const board = openBoard("board=snakes&size=20&versus=dfs&at=end");
  assert.match(said(board), /shortest path: 4 rolls\. .* meets: 19 rolls\.$/);
  assert.deepEqual(
    board.mode.snapshots().map(({ path }) => path.length),
    [5, 20],
  );
  const cutOff = openBoard("size=3&target=1,1&versus=dfs&at=end");
  assert.equal(said(cutOff), "Both visit the same 8 squares. Neither reaches the target.");
});

test("a million squares are searched, and more are declined", () => {
  const board = openBoard("board=grid&size=1000&target=none&versus=dfs&at=end");
  assert.equal(said(board), "Both visit the same 1,000,000 squares.");
  assert.match(said(openBoard("board=grid&size=1001&target=0,1&versus=dfs")), /too large/);
});

test("it excludes the other modes", () => {
  const board = openBoard("quiz&versus=dfs");
  const keys = () => [board.view.quiz, board.view.versus, board.view.mistake];
  assert.deepEqual(keys(), [null, "dfs", null]);
  board.configure({ mistake: "stack" });
  assert.deepEqual(keys(), [null, null, "stack"]);
});

/** Puts the listing into the board's own program, with what it takes for granted, and has that print the depth. */
const SPLICES = {
  python: (dfs) => [
    / {4}queue = deque[\s\S]*?return -1/,
    `    dist = {start: 0}\n${dfs}\n    dfs(start)\n    return dist[target]`,
  ],
  java: (dfs) => [
    /var queue = [\s\S]*?return -1;/,
    `var dist = new HashMap<>(Map.of(start, 0));\nnew Object() {${dfs}}.dfs(start);\nreturn dist.get(target);`,
  ],
  cpp: (dfs) => [
    /int search[\s\S]*?return -1;/,
    `Square target; map<Square, int> dist;\n${dfs}
    int search(Square start, Square goal) { target = goal; dist[start] = 0; dfs(start); return dist[target];`,
  ],
  rust: (dfs) => [
    /let mut queue = [\s\S]*?-1\n/,
    `${dfs.replace("(here:", "(context: &Context, here:").replace("dfs(there", "dfs(context, there").replace("bool {", "bool { let (target, jumps) = context; let target = *target;")}
    type Context = (Square, HashMap<Square, Square>);
    let mut dist = HashMap::from([(start, 0)]); dfs(&(target, jumps), start, &mut dist); dist[&target]\n`,
  ],
};

for (const language of LANGUAGES) {
  test(`${language}: the listing runs, and finds the path that is drawn`, needs(language), () => {
    const snakes = "board=snakes&size=40&die=4&jumps=3-20,25-9,22-33";
    // In Rust the knight's moves and bounds are local to `search`, out of a function's reach.
    const links = language === "rust" ? [snakes] : [snakes, "size=5x7&walls=2,2", "board=grid&size=6&walls=0,3;3,4"];
    const boards = links.map((link) => openBoard(`${link}&versus=dfs&at=end`));
    const jobs = boards.map(({ problem }) => {
      const lines = inner.depthFirstListing(language, problem).map(({ text }) => `    ${text}`);
      const dfs = lines.slice(lines.findIndex((line) => line.includes("dfs("))).join("\n");
      const [queueSearch, replacement] = SPLICES[language](dfs);
      const code = listings.program(language, problem);
      assert.match(code, queueSearch);
      return { code: code.replace(queueSearch, () => replacement), input: "" };
    });
    const depths = boards.map(({ mode }) => mode.dive.trace.path.length - 1);
    assert.deepEqual(runTogether(language, jobs).map(Number), depths);
  });
}
