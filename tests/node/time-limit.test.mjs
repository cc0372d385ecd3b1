// The page's time limit, on a clock that the test moves.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inner } from "./support/internals.mjs";

/** The seconds on the clock before a limit of two is over, where the known work takes `slowdown` times its 20 ms. */
function secondsUntilOver(context, slowdown) {
  let now = 0;
  let readings = 0;
  // A measurement reads the clock for the gap, then before the work, and then after it.
  const clock = context.mock.method(performance, "now", () => (++readings === 3 ? now + 20 * slowdown : now));
  const limit = new inner.TimeLimit(2000);
  do {
    now += 500;
    readings = 0;
  } while (!limit.isOver());
  clock.mock.restore();
  return now / 1000;
}

test("a time limit grows as the machine slows, but not for ever, and never shrinks", (context) => {
  assert.deepEqual(
    [0.25, 1, 8, 1000].map((slowdown) => Math.round(secondsUntilOver(context, slowdown) / 2)),
    [1, 1, 8, 30],
  );
});
