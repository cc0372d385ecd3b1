import { expectLayer, readyBoard, recipe, test } from "../browser/recipes.mjs";
import { expect, fileUrl } from "../browser/support.mjs";
import { runIn } from "./tools.mjs";

test.beforeEach(async ({ page, site }) => {
  site.write({
    ...recipe("mdBook").files,
    "src/SUMMARY.md": "- [Before](before.md)\n- [The knight](knight.md)\n- [After](after.md)\n",
  });
  site.copy("dist/bfs-board.js", "bfs-board.js");
  runIn(site, "mdbook build");
  await page.goto(fileUrl(site.path("book/knight.html")));
});

test("the arrows step a focused board, even past its ends, and otherwise turn the page", async ({ page }) => {
  const board = await readyBoard(page.locator("bfs-board"));
  await board.click([3, 4]);
  expect((await board.problem()).start).toEqual([3, 4]);
  for (const key of ["ArrowLeft", "End", "ArrowRight", "Home", "ArrowRight"]) await page.keyboard.press(key);
  await expectLayer(board, 1);
  await board.element.locator("button.edit").click();
  await board.element.getByRole("textbox", { name: "Size" }).press("ArrowLeft");
  await board.press("Close");
  await expect(page).toHaveURL(/knight\.html$/);

  await page.locator("main").click({ position: { x: 600, y: 10 } });
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/after\.html$/);
});

test("the board follows the book's theme, and keeps its step", async ({ page }) => {
  const board = await readyBoard(page.locator("bfs-board"));
  await board.press("Step");
  for (const [name, scheme] of Object.entries({ Navy: "dark", Rust: "light", Coal: "dark", Ayu: "dark" })) {
    const item = page.getByRole("menuitem", { name });
    if (await item.isHidden()) await page.getByRole("button", { name: "Change theme" }).click();
    await item.click();
    await expect(board.element.locator("[part=root]")).toHaveCSS("color-scheme", scheme);
  }
  await expectLayer(board, 1);
});
