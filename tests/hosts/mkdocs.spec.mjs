import { expectLayer, readyBoard, recipe, test } from "../browser/recipes.mjs";
import { expect } from "../browser/support.mjs";
import { runIn } from "./tools.mjs";

test("a board works each time that instant navigation brings its page", async ({ page, site }) => {
  const address = await site.serve("site");
  const { files } = recipe("MkDocs Material");
  site.write({
    ...files,
    "mkdocs.yml": `site_name: Course\nsite_url: ${address}\n${files["mkdocs.yml"]}`,
    "docs/index.md": "# Welcome\n\n[Read on](knight.md)\n",
  });
  site.copy("dist/bfs-board.js", "docs/bfs-board.js");
  runIn(site, "mkdocs build");

  let loads = 0;
  page.on("load", () => loads++);
  // Navigation is instant only once the site map has arrived.
  await page.goto(address, { waitUntil: "networkidle" });
  for (const start of [
    [3, 4],
    [2, 2],
  ]) {
    await page.getByRole("link", { name: "Read on" }).click();
    const board = await readyBoard(page.locator("bfs-board"));
    await board.click(start);
    expect((await board.problem()).start).toEqual(start);
    // Material turns the page on a comma or a full stop.
    for (const key of [".", ".", ",", "ArrowRight"]) await page.keyboard.press(key);
    await expectLayer(board, 2);
    await expect(page).toHaveURL(/knight\/$/);
    await page.goBack();
    await expect(board.element).toHaveCount(0);
  }
  expect(loads).toBe(1);
});
