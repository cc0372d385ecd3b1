// Graphs as people write them down.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inner } from "./support/internals.mjs";

const { readGraph, keysOf, directionOf, placesFor } = inner;

/** Each node with its neighbours in the order in which it tries them. */
function listsOf(text, directed) {
  const graph = readGraph(text);
  assert.equal(graph.fault, undefined, text);
  const keys = keysOf(graph, directionOf(graph) ?? directed ?? false);
  const name = (node) => keys.names?.[node - 1] ?? node;
  const lists = Array.from({ length: keys.size }, () => []);
  for (const [from, to] of keys.edges) {
    lists[from - 1].push(name(to));
    if (!keys.directed && from !== to) lists[to - 1].push(name(from));
  }
  return lists.map((list, index) => `${name(index + 1)}:${list}`).join(" ");
}

test("each form gives the same graph", () => {
  const forms = {
    "1:2,3 2:1,4 3:1,4 4:2,3": [
      "1 2\n1 3\n2 4\n3 4",
      "4 4\n1 2\n1 3\n2 4\n3 4",
      "4\n4\n1 2\n1 3\n2 4\n3 4",
      "4\n1 2\n1 3\n2 4\n3 4",
      "1\n4 4\n1 2\n1 3\n2 4\n3 4",
      "4 4\n1 2 7\n1 3 1\n2 4 9\n3 4 2",
      "\ufeff예제 입력 1 복사\r\n4\u00a04 1\r\n１ ２\r\n1 3 \r\n\r\n2\t4\r\n3 4\r\n예제 출력 1\r\n1 2 4 3\r\n",
      "```\n1-2,1-3,2-4,3-4\n```",
      "[[1,2],[1,3],\n [2,4],[3,4]]",
      "(1, 2), (1, 3), (2, 4), (3, 4)",
      "1: 2 3\n2: 1 4\n3: 1 4\n4: 2 3",
      "0 1 1 0\n1 0 0 1\n1 0 0 1\n0 1 1 0",
      "4\n0,1,1,0\n1,0,0,1\n1,0,0,1\n0,1,1,0",
      "[[1,1,1,0],[1,1,0,1],[1,0,1,1],[0,1,1,1]]",
      "graph { 1 -- {2 3} -- 4 }",
    ],
    "0:1,2 1:0 2:0 3:": [
      "4 2\n0 1\n0 2",
      "n = 4, edges = [[0,1],[0,2]]",
      "[[1,2],[0],[0],[]]",
      "0: 1 2\n1: 0\n2: 0\n3:",
    ],
    "s:a,b a:s b:s": [
      "s a\ns b",
      "source,target\ns,a\ns,b",
      "s - a\ns - b",
      "graph = {\n  's': ['a', 'b'],\n  'a': ['s'], \"b\": ['s']\n}",
      "  s a b\ns 0 1 1\na 1 0 0\nb 1 0 0",
      '// A tree\nstrict graph G {\n node [shape=box];\n x [label="s"]; x -- a; x -- b [color=red]; x -- b\n}',
    ],
    "a:b,c b:c c:": ["a -> b, c\nb -> c", "a→b, a→c, b→c", "digraph { a -> b; a -> c; b -> c }"],
    "New York:Winston-Salem Winston-Salem:New York,서울 서울:Winston-Salem": [
      "New York - Winston-Salem\nWinston-Salem - 서울",
      "New York,Winston-Salem\nWinston-Salem,서울",
    ],
    "10:200 200:10,3000 3000:200": ["10 200\n200 3000"],
  };
  for (const [lists, texts] of Object.entries(forms))
    for (const text of texts) assert.equal(listsOf(text), lists, text);
});

test("the direction is left open only where the text does not say", () => {
  const directions = ["1 2\n2 3", "a: b\nb:", "0 1 0\n0 0 1\n0 0 0", "a: b\nb: a", "a - b", "a -> b"];
  assert.deepEqual(
    directions.map((text) => directionOf(readGraph(text))),
    [undefined, undefined, undefined, false, false, true],
  );
});

test("a first line that could be counts or an edge is read as the user says", () => {
  const text = "3 2\n1 2\n2 3";
  assert.deepEqual([readGraph(text).pairs.length, readGraph(text, false).pairs.length], [2, 3]);
  assert.equal(keysOf(readGraph("4 2 3\n1 2\n2 3"), false).start, 3);
});

test("the adjacency lists of random graphs keep their order", () => {
  let seed = 5;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  for (let round = 0; round < 200; round++) {
    const lists = Array.from({ length: 2 + below(9) }, () => []);
    for (let edges = below(20); edges > 0; edges--) {
      const from = below(lists.length);
      const to = below(lists.length);
      lists[from].push(to + 1);
      if (from !== to) lists[to].push(from + 1);
    }
    const written = lists.map((list, index) => `${index + 1}:${list}`);
    assert.equal(listsOf(written.join("\n")), written.join(" "));
  }
});

test("a judge's input keeps its reading, and a text with two readings is asked about", () => {
  const standings = {
    only: ["4 3\n1 2\n2 3\n3 4", "v1 v2\nv2 v3", "1: 2 3\n2: 1\n3: 1"],
    rival: ["1 2\n2 3\n4 3\n5 4", "[[0,1],[1,0]]", "0 1 1\n1 0 0\n1 0 0", "3\n1 2\n2 3"],
    possible: [
      "2 1\n2 60\n30 98\n65 25\nans: 4",
      "2 1\n2 60\n30 98",
      "8\n0 0\n7 0",
      "a1 h8\nb2 z9",
      "[[-1,null],[-1,3]]",
    ],
  };
  for (const [standing, texts] of Object.entries(standings)) {
    for (const text of texts) {
      const paste = new inner.Paste({ text }, () => {}).read();
      assert.equal(inner.graphReading(paste).standing, standing, text);
      paste.free();
    }
  }
});

test("a fault names its line", () => {
  assert.deepEqual(
    ["3 2 1\n1 2\n\n2 9", "3\n5\n1 2\n2 3", "a - b\nb c d\nc - d", "graph {\n a -- ;\n}"].map(
      (text) => readGraph(text).fault,
    ),
    [
      { code: "beyond-count", line: 4, value: "9", count: 3 },
      { code: "wrong-count", line: 1, promised: 5, found: 2 },
      { code: "bad-line", line: 2, value: "b c d" },
      { code: "bad-dot", line: 2, value: "a -- ;" },
    ],
  );
});

test("a layout keeps nodes apart, and draws a tree, a cycle and a lattice without a crossing", () => {
  const count = (length, edgesOf) => Array.from({ length }, (_, index) => edgesOf(index + 1)).flat();
  const graphs = [
    [15, count(14, (node) => [[Math.ceil(node / 2), node + 1]])],
    [9, count(9, (node) => [[((node * 2) % 9) + 1, ((node * 2 + 2) % 9) + 1]])],
    [49, count(49, (node) => [...(node % 7 ? [[node, node + 1]] : []), ...(node <= 42 ? [[node, node + 7]] : [])])],
    [
      7,
      [
        [1, 2],
        [2, 3],
        [4, 5],
        [5, 5],
      ],
    ],
    [1, []],
  ];
  for (const [size, edges] of graphs) {
    const places = placesFor({ size, edges, start: 1 });
    for (const [nth, [x, y]] of places.entries()) {
      assert.ok(x >= 0 && y >= 0);
      for (const [otherX, otherY] of places.slice(0, nth)) assert.ok(Math.hypot(x - otherX, y - otherY) > 0.45);
    }
    const side = (...nodes) => {
      const [[ax, ay], [bx, by], [cx, cy]] = nodes.map((node) => places[node - 1]);
      return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
    };
    const crosses = ([a, b], [c, d]) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
    assert.deepEqual(
      edges.filter((edge) => edges.some((other) => crosses(edge, other))),
      [],
      `${size} nodes`,
    );
  }
});
