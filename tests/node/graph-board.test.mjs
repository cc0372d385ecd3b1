// The graph board without a page: its words, its picture and its edits.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openBoard, said, settle } from "./support/board.mjs";
import { inner, wasm } from "./support/internals.mjs";
import { shapesOf } from "./support/shapes.mjs";

const TEXTBOOK = "board=graph&edges=s-a,s-b,a-c,a-d,b-c,b-e,c-f,d-f,e-t,f-t&target=t";
const layoutOf = (problem) => inner.boardLayout(inner.kindOf(wasm.checkProblem(problem)).geometry, 640, 480);

test("the sentences of a graph name its nodes, and the parent of one that was seen", () => {
  const at = (move, language) => said(openBoard(`${TEXTBOOK}&grain=move&at=move:${move}`, language));
  assert.equal(at(1), "s leaves the head of the queue. It is 0 edges away, and now looks at its neighbours.");
  assert.equal(at(5), "From a the search looks at its neighbour s. That is the start, so it is skipped.");
  assert.equal(
    at(10),
    "From b the search looks at its neighbour c. That was already found from a, 2 edges away, so it is skipped.",
  );
  assert.equal(
    at(10, "ko"),
    "b 정점에서 이웃인 c 정점을 살펴봅니다. 이미 a 정점에서 찾았고 거리가 2이므로 건너뜁니다.",
  );
});

test("in no mode, at no step and in neither language is a node called a square, or drawn nowhere", () => {
  const graphs = [TEXTBOOK, "board=graph&size=5&edges=1-2,1-2,2-2,2-1,3-4&directed&starts=1,3&target=5"];
  const modes = ["", "layout=graph", "versus=dfs", "mistake=late-mark", "mistake=stack", "quiz=walk"];
  const quizzes = ["layer", "square", "move", "distance"].map((kind) => `quiz=${kind}`);
  for (const graph of graphs)
    for (const mode of [...modes, ...quizzes])
      for (const language of ["en", "ko"])
        for (const grain of ["layer", "square", "move"]) {
          const board = openBoard(`${graph}&${mode}&grain=${grain}`, language);
          for (let step = 0; step < 30; step++) {
            assert.doesNotMatch(`${said(board)} ${board.mode.describe(2)}`, /square|칸|undefined|null|NaN/);
            assert.doesNotMatch(
              JSON.stringify(shapesOf(board), (_, value) => (Number.isNaN(value) ? "NaN" : value)),
              /NaN|Infinity/,
            );
            if (board.clock.atEnd || !board.mode.isSteppable) break;
            board.move((clock) => inner.step(clock, grain));
            settle(board);
          }
          board.sleep();
        }
});

test("stars in a name are no marks of emphasis", () => {
  const board = openBoard("board=graph&edges=1-2");
  board.open({ ...board.problem, names: ["a**b", "*"] }, { move: 2 });
  board.configure({ grain: "move" });
  assert.match(said(board).replaceAll("\u2060", ""), /^From a\*\*b the search looks at its neighbour \*\. /);
});

test("on a number line no edge runs through a node, and no two edges lie on one another", () => {
  const numbers = inner.range(12, 1);
  const edges = numbers.flatMap((from) =>
    [from - 1, from + 1, from * 2].filter((to) => numbers.includes(to)).map((to) => [from, to]),
  );
  const layout = layoutOf({ board: "graph", directed: true, edges, places: numbers.map((x) => [x, 0]) });
  const middles = new Set();
  for (const edge of layout.figure.edges) {
    const points = layout.line(edge);
    for (const node of numbers)
      assert.ok(
        points.every((point) => layout.distanceTo(node, point) > 0),
        `${edge.from}-${edge.to} at ${node}`,
      );
    assert.ok(points.every((point) => layout.shows(point)));
    middles.add(String(points[points.length >> 1].map(Math.round)));
  }
  assert.equal(middles.size, edges.length);
});

test("nodes with long names stay apart and inside the picture", () => {
  const names = ["Central Station", "동대문역사문화공원", "x".repeat(60), "Zoo"];
  const layout = layoutOf({ board: "graph", size: 4, edges: [], names, places: names.map((_, x) => [x, 0]) });
  const boxes = names.map((_, nth) => layout.box(nth + 1));
  for (const [nth, { x, width }] of boxes.entries()) assert.ok(x >= 0 && x + width <= (boxes[nth + 1]?.x ?? 640));
  assert.deepEqual(
    [1, 2, 4].map((node) => layout.nameOf(node).text),
    [names[0], names[1], names[3]],
  );
  assert.match(layout.nameOf(3).text, /^x+…$/);
});

test("a graph that is too large to draw says so, and is searched all the same", () => {
  const texts = (size) => shapesOf(openBoard(`board=graph&size=${size}&edges=1-2`)).map(({ text }) => text);
  assert.ok(texts(3001).includes("This graph is too large to draw."));
  assert.ok(!texts(3000).includes("This graph is too large to draw."));
  assert.match(said(openBoard("board=graph&size=3001&edges=1-2&at=end")), /2 nodes can be reached/);
});

test("deleting a node leaves all others their names, places, edges and notes", () => {
  const notes = JSON.stringify([
    {
      marks: [2, 4],
      arrows: [
        [1, 2],
        [3, 4],
      ],
    },
  ]);
  const board = openBoard(
    `board=graph&edges=1-2,2-3,3-4,4-1&free=4-3&start=2&target=4&notes=${encodeURIComponent(notes)}`,
  );
  const places = wasm.graphPlaces(board.problem);
  board.editor.erase(2);
  const { size, names, edges, free, start, target } = board.problem;
  assert.deepEqual(
    { size, names, edges, free, start, target },
    {
      size: 3,
      names: ["1", "3", "4"],
      edges: [
        [2, 3],
        [3, 1],
      ],
      free: [[2, 3]],
      start: 1,
      target: 3,
    },
  );
  assert.deepEqual(board.problem.places, [places[0], places[2], places[3]]);
  assert.deepEqual(JSON.parse(board.view.notes), [{ marks: [3], arrows: [[2, 3]] }]);
  assert.deepEqual(wasm.readLink(inner.fragmentOf(board.document)).problem, board.problem);
  board.travel(-1);
  assert.equal(board.problem.size, 4);
  assert.deepEqual(JSON.parse(board.view.notes), JSON.parse(notes));
});

test("floors are grids one above another, with a wall where there is no node", () => {
  const problem = wasm.checkProblem({
    board: "graph",
    edges: [
      [1, 2],
      [1, 3],
    ],
    places: [
      [0, 0],
      [0, 1],
      [1, 3],
    ],
  });
  inner.showAsFloors(problem, { rows: 2, cols: 2, titles: ["Upper", "Lower"] });
  const board = openBoard();
  board.load({ problem, view: board.view });
  const layout = inner.layoutOf(board, 640, 480);
  assert.deepEqual(
    [1, 2, 3].map((node) => layout.squareUnder(layout.centre(node))),
    [1, 2, 3],
  );
  const shapes = shapesOf(board);
  assert.equal(shapes.filter(({ fill }) => fill === "wall").length, 5);
  assert.deepEqual(
    shapes.flatMap(({ text }) => text ?? []),
    ["Upper", "Lower"],
  );
});
