import { PATIENT, program } from "../browser/checking.mjs";
import { expect, pageUrl, test } from "./support.mjs";

test("a pasted program is checked from file://, and checked again once it is mended", async ({ user, driver }) => {
  test.slow();
  const verdict = () => user.text(".verdict");
  await user.open(pageUrl());
  await user.copy(program("snakes/wrong-stays-when-end-seen.py"));
  await driver.chord("Control", "v");
  await user.press("Check");
  await expect.poll(verdict, PATIENT).toContain("Line 17 enqueues 50 from 45.");
  await user.press("Step");
  await expect.poll(() => user.text(".caption")).toContain("enqueues 51");

  await user.copy(program("snakes/right-deque.py"));
  await user.click("#program");
  await driver.chord("Control", "a");
  await driver.chord("Control", "v");
  await user.press("Check");
  await expect.poll(verdict, PATIENT).toContain("No failure in");
});
