// The page's seeded boards are those of the command line, which tests/generate.rs pins.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parseArgs } from "node:util";
import { wasm } from "./support/internals.mjs";

const options = Object.fromEntries(
  ["board", "size", "distance", "twist", "count"].map((name) => [name, { type: "string" }]),
);

test("pinned seeds give the same boards in WebAssembly, in either Unicode form", () => {
  for (const line of readFileSync("tests/pinned-seeds.tsv", "utf8").trimEnd().split(/\r?\n/)) {
    const [flags, seed, link] = line.split("\t");
    const { count, distance, ...criteria } = parseArgs({ args: flags.split(" "), options }).values;
    const { v, ...keys } = Object.fromEntries(new URLSearchParams(link.split("#")[1]));
    for (const form of [seed, ` ${seed.normalize("NFD")}`]) {
      const boards = new wasm.SeededBoards({ ...criteria, distance: distance && Number(distance), seed: form });
      const last = Array.from({ length: count }, () => boards.nextBoard()).at(-1);
      assert.deepEqual(last, wasm.checkProblem(keys), flags);
      boards.free();
    }
  }
});

test("criteria that cannot be met throw their facts", () => {
  assert.throws(() => new wasm.SeededBoards({ distance: 40 }), { code: "no-board-found", distance: 40, usual: 4 });
  assert.throws(() => new wasm.SeededBoards({ size: "0" }), { code: "out-of-range", key: "size" });
  assert.deepEqual(wasm.twistsOf("grid"), ["detour", "one-path"]);
});
