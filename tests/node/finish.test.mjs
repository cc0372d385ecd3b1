// How a board looks when a spread begins, a search ends, or an answer is right.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openBoard } from "./support/board.mjs";
import { shapesOf } from "./support/shapes.mjs";

test("a finished snakes board fades behind its route, unless an overlay is to be read", () => {
  const veilIn = (link) => {
    const shapes = shapesOf(openBoard(`board=snakes&jumps=12-98,95-13&${link}`));
    const at = shapes.findIndex(({ kind, fill }) => kind === "rect" && fill === "paper");
    return at < 0 ? null : shapes.slice(at + 1);
  };
  const inFront = veilIn("at=end");
  assert.ok(inFront.some(({ stroke }) => stroke === "ladder"));
  assert.ok(inFront.some(({ stroke }) => stroke === "target"));
  assert.ok(!inFront.some(({ fill }) => fill?.startsWith("snake")));
  assert.equal(veilIn("at=layer:2"), null);
  assert.equal(veilIn("at=end&show=shortest"), null);
});

test("each start of a spread has ripples until the first step", () => {
  const ripples = (at) =>
    shapesOf(openBoard(`board=grid&size=9&starts=1,1;6,6&target=none&at=${at}`)).filter(
      ({ kind, stroke }) => kind === "circle" && stroke === "queue",
    );
  assert.equal(new Set(ripples("layer:0").map(({ at }) => String(at))).size, 2);
  assert.deepEqual(ripples("layer:1"), []);
});

test("only a shortest walk is cheered", () => {
  const cheerAfter = (...nodes) => {
    const board = openBoard("board=graph&edges=1-2,2-3,1-3&target=3&quiz=walk");
    for (const node of nodes) board.mode.click(node);
    return board.mode.pointing().cheer;
  };
  assert.deepEqual([cheerAfter(3), cheerAfter(2), cheerAfter(2, 3)], [[3], [], []]);
});
