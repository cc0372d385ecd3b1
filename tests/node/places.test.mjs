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

test("a script's names and fractions come back as they were given, and survive a link", () => {
  const names = ["Saint-Denis, 93", " 2 ", "\\alpha\\"];
  const places = [0, 1, 2].map((nth) => [Math.cos(nth * Math.PI), Math.sin(nth * Math.PI) + nth / 8]);
  const problem = wasm.checkProblem({ names, places, edges: [[names[0], names[2]]], target: names[1] });
  assert.deepEqual([problem.names, problem.edges.join(), problem.target], [names, "1,3", 2]);
  assert.equal(problem.places.join(";"), "1,0;-1,0.125;1,0.25");
  assert.deepEqual(wasm.readLink(wasm.writeLink(wasm.spellProblem(problem), "page")).problem, problem);
});
