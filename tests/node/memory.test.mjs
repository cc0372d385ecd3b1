// With wasm memory capped, a search works or is refused. Each case runs in a process of its own.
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

test("a search and its count are refused until they fit, and are then right", () => {
  const answer = underCap(256, ({ Run }, squeeze) =>
    squeeze(() => {
      const run = new Run({ board: "grid", size: [2, 4000] });
      return String(run.count(2 ** 32 - 1));
    }),
  );
  assert.equal(answer, "4000");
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
    const dive = (descent) => descent.seek(Infinity, 2 ** 32 - 1) && descent.moment().event.from.join();
    return [
      squeeze(() => using(new Trial({ size: 300 }, "never-mark"), compare)),
      squeeze(() => using(Descent.of({ board: "grid", size: 500 }), dive)),
    ];
  });
  assert.deepEqual(answers, [["capped", 2_000_000], "499,499"]);
});
