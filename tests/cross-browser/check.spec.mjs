import { PATIENT, program } from "../browser/checking.mjs";
import { enqueueLine, KNIGHTS } from "../browser/short-programs.mjs";
import { expect, pageUrl, test } from "./support.mjs";

test("a pasted program is checked from file://, and checked again once it is mended", async ({ user, driver }) => {
  test.slow();
  const verdict = () => user.text(".verdict");
  await user.open(pageUrl());
  await user.copy(program("snakes/wrong-stays-when-end-seen.py"));
  await driver.chord("Control", "v");
  await user.press("Check");
  await expect.poll(verdict, PATIENT).toMatch(/Line 17 enqueues \d+ from \d+\. A \w+ starts on/);
  await user.press("To start", "Step");
  await expect.poll(() => user.text(".caption")).toContain("Line 10 takes 1");

  await user.copy(program("snakes/right-deque.py"));
  await user.click("#program");
  await driver.chord("Control", "a");
  await driver.chord("Control", "v");
  await user.press("Check");
  await expect.poll(verdict, PATIENT).toContain("No failure in");
});

test("a wrong JavaScript program ends on its line", async ({ user, driver }) => {
  await user.open(pageUrl());
  await user.copy(KNIGHTS.javascript);
  await driver.chord("Control", "v");
  await user.press("Check");
  await expect.poll(() => user.text(".verdict"), PATIENT).toContain(`Line ${enqueueLine(KNIGHTS.javascript)} enqueues`);
});
