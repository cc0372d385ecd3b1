// With wasm memory capped, a call works or is refused, and never traps. Each case runs in a process of its own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";

/** What a function returns that is given the glue, and a way to run a job with less and less memory taken. */
function underCap(mebibytes, job) {
  const program = `
    import { readFileSync } from "node:fs";
    import * as engine from "./build/wasm/glue.js";
    engine.initSync({ module: readFileSync("build/wasm/glue_bg.wasm") });
    console.log(JSON.stringify((${job})(engine, (work) => (${squeeze})(engine, work))));`;
  const flags = [`--wasm-max-mem-pages=${16 * mebibytes}`, "--input-type=module"];
  return JSON.parse(execFileSync(process.execPath, flags, { input: program, encoding: "utf8" }));
}

/** Fills the memory with searches, and frees them until the work is no longer refused. A trap ends the process. */
function squeeze(engine, work) {
  const ballast = [];
  const isRefused = (action) => {
    try {
      action();
      return false;
    } catch (error) {
      if (error.code !== "out-of-memory") throw error;
      return true;
    }
  };
  for (const size of [1000, 150]) while (!isRefused(() => ballast.push(new engine.Run({ size }))));
  let [answer, refusals] = [undefined, 0];
  while (isRefused(() => (answer = work()))) {
    if (ballast.length === 0) return "out-of-memory";
    for (const run of ballast.splice(-Math.min(8, ++refusals))) run.free();
  }
  for (const run of ballast) run.free();
  return refusals > 0 ? answer : "there was no lack of memory";
}

test("a result, a frame and a count are refused until they fit, and are then right", () => {
  const answers = underCap(256, ({ Run }, squeeze) => {
    const side = 601;
    const walls = [];
    for (let row = 1; row < side; row += 2)
      for (let col = 0; col < side - 1; col++) walls.push([row, row % 4 === 1 ? col : col + 1]);
    const serpent = new Run({ board: "grid", size: side, walls });
    const starts = walls.filter(([row]) => row % 4 === 1);
    const crowd = new Run({ board: "grid", size: side, starts, target: [3, 0] });
    return [
      squeeze(() => serpent.result().distance),
      squeeze(() => crowd.frame(0).queue.length),
      squeeze(() => String(crowd.count(2 ** 32 - 1))),
    ];
  });
  assert.deepEqual(answers, [301 * 600 + 600, 150 * 600, "2"]);
});

test("a mistake and depth-first search are refused until they fit, and are then right", () => {
  const answers = underCap(256, ({ Descent, Trial }, squeeze) => {
    const using = (object, work) => {
      try {
        return work(object);
      } finally {
        object.free();
      }
    };
    const compare = (trial) => {
      while (!trial.run(50_000) || !trial.seek(Infinity, 50_000));
      return [trial.outcome().verdict, trial.moment().enqueues];
    };
    const dive = (descent) => descent.seek(Infinity, 2 ** 32 - 1) && descent.route().squares.slice(-2).join();
    return [
      squeeze(() => using(new Trial({ size: 300 }, "never-mark"), compare)),
      squeeze(() => using(Descent.of({ board: "grid", size: 500 }), dive)),
    ];
  });
  assert.deepEqual(answers, [["capped", 2_000_000], "499,499"]);
});

test("a text is refused until it fits, and is then read or refused for what it is", () => {
  const answers = underCap(256, ({ CaseList }, squeeze) => {
    const solve = (text) => () => {
      let cases;
      try {
        cases = new CaseList(text);
        while (cases.solve(50_000) < cases.count());
        return cases.answer(0);
      } catch (error) {
        if (error.code === "out-of-memory" || !error.code) throw error;
        return error.code;
      } finally {
        cases?.free();
      }
    };
    return [
      "1 ".repeat(50_000),
      "a1 h8\n".repeat(5000),
      `400 400\n${`${"1".repeat(400)}\n`.repeat(400)}`,
      `400 400\nA${".".repeat(398)}B\n${`${".".repeat(400)}\n`.repeat(399)}`,
      `300 300\n${`${"1 0 ".repeat(150)}\n`.repeat(300)}`,
    ].map((text) => squeeze(solve(text)));
  });
  assert.deepEqual(answers, ["surplus", 6, 799, 399, 1]);
});

test("a check is refused until its largest board would fit, and then runs to its end", () => {
  const verdict = underCap(256, ({ Checker, CaseList }, squeeze) =>
    squeeze(() => {
      const checker = new Checker({ format: "boj-7576" });
      try {
        for (let request = checker.next(); request; request = checker.next()) {
          const cases = new CaseList(request.input, "boj-7576");
          while (cases.solve(1e6) < cases.count());
          checker.record({ output: cases.output(), end: "exited" });
          cases.free();
        }
        return checker.report().verdict;
      } finally {
        checker.free();
      }
    }),
  );
  assert.equal(verdict, "passed");
});
