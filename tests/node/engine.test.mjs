// The stepping API of dist/engine.mjs against a search with a real queue.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Search } from "../../dist/engine.mjs";
import { literalSearch } from "./engine/literal.mjs";
import { randomGraphs, randomProblems, randomSpreads } from "./engine/problems.mjs";

await init();

/** Calls `check` with a fresh search and the literal one, for each of the same seeded problems. */
function forEachProblem(check) {
  for (const problem of [...randomProblems(200), ...randomSpreads(100), ...randomGraphs(150)]) {
    const search = new Search(problem);
    try {
      check(search, literalSearch(problem));
    } catch (cause) {
      throw new Error(`failed for ${JSON.stringify(problem)}`, { cause });
    }
    search.free();
  }
}

test("the seeded problems reach every kind of tick, jumps and many paths", () => {
  const searches = randomProblems(200).map(literalSearch);
  const events = searches.flatMap(({ frames }) => frames.map((frame) => frame.event));
  const kinds = [...new Set(events.map((event) => event.kind))].sort();
  assert.deepEqual(kinds, ["enqueue", "found", "off-board", "seen", "start", "take", "wall"]);
  assert.ok(events.some((event) => event.via !== null));
  assert.ok(searches.some(({ paths }) => paths > 10n));
  assert.ok(searches.some(({ result }) => result.distance === 0));
});

for (const grain of ["layer", "square", "move"]) {
  test(`step and back by ${grain} visit the literal stops, and clamp at both ends`, () => {
    forEachProblem((search, { frames, stops }) => {
      const end = frames.length - 1;
      const ticks = [...new Set([...stops[grain], end])];
      assert.deepEqual(search.frame, frames[0]);
      for (const tick of [...ticks.slice(1), end]) assert.deepEqual(search.step(grain), frames[tick]);
      const earlier = ticks.slice(0, -1).reverse();
      for (const tick of [...earlier, 0]) assert.deepEqual(search.back(grain), frames[tick]);
    });
  });

  test(`from between stops, step and back by ${grain} go to the nearest one`, () => {
    forEachProblem((search, { frames, stops }) => {
      for (let tick = 1; tick < frames.length; tick += 11) {
        search.seek(`move:${tick}`);
        assert.equal(search.step(grain).tick, stops[grain].find((stop) => stop > tick) ?? frames.length - 1);
        search.seek(`move:${tick}`);
        const before = stops[grain].findLast((stop) => stop < tick);
        assert.equal(search.back(grain).tick, before);
      }
    });
  });

  test(`seek finds each ${grain}, and takes one beyond the end as the end`, () => {
    forEachProblem((search, { frames, stops }) => {
      for (const [count, tick] of [...stops[grain].entries()].reverse()) {
        assert.deepEqual(search.seek(`${grain}:${count}`), frames[tick]);
      }
      for (const position of [`${grain}:${stops[grain].length}`, `${grain}:${2 ** 40}`, "end"]) {
        search.seek("move:0");
        search.seek(position);
        assert.deepEqual(search.frame, frames.at(-1));
      }
    });
  });
}

test("layers, result and countPaths are the literal ones, and leave the present tick alone", () => {
  forEachProblem((search, { frames, stops, result, paths }) => {
    search.step("move");
    const layers = stops.layer.map((tick) => frames[tick]);
    assert.deepEqual([...search.layers()], layers);
    assert.deepEqual(search.result(), result);
    assert.equal(search.countPaths(), paths);
    assert.deepEqual(search.frame, frames[1]);
  });
});

test("the defaults are a chessboard from corner to corner, stepped by layer", () => {
  const search = new Search();
  assert.deepEqual(search.step().frontier, [
    [2, 1],
    [1, 2],
  ]);
  assert.equal(search.back().tick, 0);
  assert.deepEqual(search.result().path.at(-1), [7, 7]);
  assert.equal(search.result().distance, 6);
  search.free();
});

test("countPaths is exact beyond 128 bits", () => {
  const choose = (n, k) => (k === 0n ? 1n : (choose(n - 1n, k - 1n) * n) / k);
  // A rook's step from corner to corner is 99 steps down and 99 across, in any order.
  const search = new Search({ size: 100, leap: [0, 1] });
  assert.equal(search.countPaths(), choose(198n, 99n));
  search.free();
});

test("layers is lazy: it asks the search for each frame only when that is wanted", () => {
  const search = new Search();
  const layers = search.layers();
  assert.equal(layers.next().value.layer, 0);
  search.free();
  assert.throws(() => layers.next(), { code: "search-freed" });
});

test("a freed search refuses every call, can be freed again, and harms no other", () => {
  const [freed, other] = [new Search(), new Search({ target: [7, 0] })];
  freed.free();
  freed.free();
  assert.throws(() => freed.frame, { code: "search-freed" });
  for (const method of ["step", "back", "seek", "result", "countPaths"]) {
    assert.throws(() => freed[method](), { code: "search-freed" });
  }
  assert.equal(other.result().distance, 5);
  other.free();
});

test("free gives the memory back", () => {
  // Each reserves over 130 MB, so a hundred that were kept would not fit in wasm's 4 GB.
  for (let count = 0; count < 100; count++) {
    const search = new Search({ size: 4096 });
    assert.deepEqual(search.frame.queue, [[0, 0]]);
    search.free();
  }
});
