// A link without `places` must show the same picture in every release, so a pinned line may be added but never changed.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { randomGraphs } from "./engine/problems.mjs";
import { wasm } from "./support/internals.mjs";

test("pinned graphs lie where they always lay", () => {
  for (const line of readFileSync("tests/pinned-places.tsv", "utf8").trimEnd().split(/\r?\n/)) {
    const [link, firstPlaces] = line.split("\t");
    assert.equal(wasm.graphPlaces(wasm.readLink(link).problem).slice(0, 20).join(";"), firstPlaces, link);
  }
});

test("no two nodes are close, and the search moves none of them", () => {
  for (const { size, edges, ...rest } of randomGraphs(300)) {
    const places = wasm.graphPlaces({ size, edges });
    assert.deepEqual(wasm.graphPlaces({ size, edges, ...rest }), places);
    const gaps = places.flatMap(([x, y], nth) =>
      places.slice(0, nth).map((other) => Math.hypot(x - other[0], y - other[1])),
    );
    assert.ok(Math.min(...gaps) > 0.25, JSON.stringify(edges));
  }
});
