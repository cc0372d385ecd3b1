// Java in one round: the page saves a tester, the student's JDK runs it, and its report opens on the page.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { drop, program, screenOf } from "./checking.mjs";
import { expect, expectAccessible, test } from "./support.mjs";

const WRONG = program("snakes/wrong-ignores-snakes.java");

test("a tester's report opens on its task, its failing board and its line", async ({ page, open }, info) => {
  test.skip(spawnSync("javac", ["-version"]).status !== 0, "There is no JDK.");
  test.slow();
  await open("practice=snakes");
  const screen = screenOf(page);
  await screen.press("Java");
  await screen.check(WRONG);
  await expectAccessible(page);
  const saving = page.waitForEvent("download");
  await screen.press("Save the tester");
  await (await saving).saveAs(info.outputPath("BfsBoardTester.java"));
  writeFileSync(info.outputPath("Main.java"), WRONG);
  execFileSync("java", ["BfsBoardTester.java", "Main.java"], { cwd: info.outputPath() });
  const report = readFileSync(info.outputPath("bfs-board-report.txt"), "utf8");

  await open();
  await drop(page, report, "bfs-board-report (1).txt");
  await expect(page).toHaveURL(/#practice=snakes$/);
  await expect(screen.verdict).toContainText(/On this board your program prints.*Line \d+ enqueues.*A snake starts/s);
  await expect(page.locator(".groups")).toContainText("failed");
  await expect(page.locator(".groups .untried")).toHaveCount(0);
  await expect.poll(screen.source).toBe(WRONG);
  expect(WRONG.split("\n")[(await screen.litLine()) - 1]).toMatch(/\.(add|offer)/);

  await drop(page, report.slice(0, report.length / 2), "bfs-board-report.txt");
  await expect(screen.verdict).toContainText("cut off or damaged");
  await expect.poll(screen.source).toBe(WRONG);
});
