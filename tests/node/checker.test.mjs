// The checker as the page drives it, with real programs run "by hand".
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { wasm } from "./support/internals.mjs";

const path = (relative) => fileURLToPath(new URL(`../../${relative}`, import.meta.url));
const python = spawnSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).stdout.trim();
const folder = mkdtempSync(join(tmpdir(), "bfs-board-"));
const inputFile = join(folder, "input.txt");
after(() => rmSync(folder, { recursive: true }));

function checkByHand(format, name) {
  const file = path(`tests/programs/${format}/${name}`);
  // The slow programs need over 300 million enqueues on the boards that are meant for them.
  const timeout = readFileSync(file, "utf8").includes("verdict: slow") ? 4000 : undefined;
  const checker = new wasm.Checker({ format, byHand: true });
  while (!checker.report().failure && checker.next()) {
    const request = checker.next();
    const method = request.signature?.match(/(\w+)\(/)[1];
    const words = method ? ["-B", path("src/watch/python/bfs_driver.py"), file, method] : ["-B", file];
    // A file, as at a judge: some programs ask how large their input is, or open it by name.
    for (const named of wasm.inputFiles(readFileSync(file, "utf8"))) {
      writeFileSync(join(folder, named), request.arguments ?? request.input);
    }
    const input = openSync(inputFile);
    const run = spawnSync(python, words, { cwd: folder, stdio: [input], encoding: "utf8", timeout });
    closeSync(input);
    checker.record({ output: run.stdout, end: run.error ? "timed-out" : run.status ? "crashed" : "exited" });
  }
  return checker.report();
}

for (const [format, mostInputs] of [
  ["snakes", 10],
  ["leetcode-909", 10],
  ["knight", 1],
]) {
  test(`by hand, ${mostInputs} input(s) of ${format} catch each wrong Python program and no right one`, () => {
    for (const name of readdirSync(path(`tests/programs/${format}`)).filter((file) => file.endsWith(".py"))) {
      const { verdict, tried } = checkByHand(format, name);
      assert.equal(verdict === "passed", name.startsWith("right-"), `${name}: ${verdict}`);
      assert.ok(tried <= mostInputs, name);
    }
  });
}

test("a failure gives its case as a problem", () => {
  const { picture, answer, printed, path: squares } = checkByHand("knight", "wrong-start-is-target.py").failure;
  const { problem } = picture;
  assert.deepEqual(
    [problem.size, problem.start, problem.target],
    [
      [4, 4],
      [0, 1],
      [0, 1],
    ],
  );
  assert.deepEqual([answer, printed, squares], [0, 2, [[0, 1]]]);
});

test("one printed number only could be a mistake, and a board is offered", () => {
  const checker = new wasm.Checker({ format: "knight", inputs: ["1\n4\n3 0\n0 0\n"] });
  checker.next();
  checker.record({ output: "3", end: "exited" });
  const { mistakes, couldBe } = checker.report();
  assert.deepEqual(mistakes, []);
  assert.ok(couldBe.includes("wide-bound"));
  assert.match(checker.next().input, /^1\n4\n/);
});

test("bad options and runs are refused, and the checker goes on", () => {
  assert.throws(() => new wasm.Checker({ format: "chess" }), { code: "bad-choice" });
  const checker = new wasm.Checker({ format: "snakes" });
  const request = checker.next();
  assert.throws(() => checker.record({ output: "3", end: "fine" }));
  assert.deepEqual(checker.next(), request);
});
