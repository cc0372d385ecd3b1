// Time under a test's control, so that no result depends on how fast or busy the machine is.

const HOUR_MS = 3_600_000;

/** Before the page opens. Its time flows until `stopClock`, so that it loads as usual. */
export const installClock = (page) => page.clock.install({ time: 0 });

/** From now on, timers and animation frames come only during `page.clock.runFor`. */
export async function stopClock(page) {
  // A clock can only be stopped in its future, and no test runs for an hour.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + HOUR_MS);
}

/**
 * Stops the clock, but lets a millisecond pass whenever the page reads it. Work that is cut into slices then needs
 * many of them on any machine, and stays unfinished until the test runs the clock.
 */
export async function slowWork(page) {
  await stopClock(page);
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    let readings = 0;
    performance.now = () => now() + ++readings;
  });
}
