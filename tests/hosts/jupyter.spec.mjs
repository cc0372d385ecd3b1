import { rmSync } from "node:fs";
import { expectLayer, readyBoard, recipe, test } from "../browser/recipes.mjs";
import { expect, fileUrl } from "../browser/support.mjs";
import { runIn } from "./tools.mjs";

function notebook(sources) {
  const cell = { cell_type: "code", metadata: {}, execution_count: null, outputs: [] };
  const cells = sources.map((source, index) => ({ ...cell, id: `cell-${index}`, source }));
  return JSON.stringify({ nbformat: 4, nbformat_minor: 5, metadata: {}, cells });
}

test("a notebook exported by nbconvert has a working board, with no file beside it", async ({ context, site }) => {
  const [script, display, command] = recipe("Jupyter").blocks;
  site.write({ "lesson.ipynb": notebook([script, display]) });
  site.copy("dist/bfs-board.js", "bfs-board.js");
  runIn(site, command);
  rmSync(site.path("bfs-board.js"));

  // On a page of its own, since the export's scripts may miss the libraries that they link from the web.
  const page = await context.newPage();
  await page.goto(fileUrl(site.path("lesson.html")));
  await page.locator("bfs-board").scrollIntoViewIfNeeded();
  const board = await readyBoard(page.locator("bfs-board"));
  expect(await board.element.evaluate((board) => board.result().distance)).toBe(3);
  await board.click(45);
  expect((await board.problem()).start).toBe(45);
  await board.press("Step");
  await page.keyboard.press("ArrowRight");
  await expectLayer(board, 2);
});
