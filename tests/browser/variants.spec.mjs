// Regions, the search from both ends and 0-1 search, by real clicks.
import { expect, expectAccessible, said, test } from "./support.mjs";

const more = (page) => page.getByRole("combobox", { name: "More searches" });

test("regions are chosen by name, follow an edit, and outlast a reload", async ({ page, open }) => {
  const board = await open("board=grid&size=3&walls=0,1;1,1&at=layer:2");
  await more(page).selectOption("Regions");
  await expect.poll(() => said(board.caption)).toMatch(/^Region 1 begins/);
  await board.press("To end");
  await expect(page.locator("[part=regions] li")).toHaveText(["7"]);
  await board.press("Wall");
  await board.click([2, 1]);
  await expect(page.locator("[part=regions] li")).toHaveText(["3", "3"]);
  await expect(page).toHaveURL(/2,1.*regions/);
  await page.reload();
  await expect.poll(() => said(board.caption)).toMatch(/There are 2 regions/);
  await expectAccessible(page);
  await board.press("Close");
  await expect(page).not.toHaveURL(/regions/);
});

test("the search from both ends tells the work that it saves", async ({ page, open }) => {
  const board = await open("board=grid&size=9&start=4,1&target=4,7");
  await expect(more(page).locator("option:not([hidden])")).toHaveText(["Regions", "From both ends"]);
  await more(page).selectOption("From both ends");
  await board.press("Step");
  await expect.poll(() => said(board.caption)).toMatch(/1 move from the start and 0 moves from the target/);
  await board.press("To end");
  await expect(page.locator("[part=work]")).toContainText("Plain: 236. From both ends: 87. That saves 149.");
  await expectAccessible(page);
});

test("the sentence stays in view while the lit line is scrolled to", async ({ page, open }) => {
  await page.setViewportSize({ width: 1280, height: 640 });
  const board = await open("edges=s-a,s-b,b-a,a-t&free=s-b&target=t&grain=move");
  await more(page).selectOption("Free edges");
  for (let step = 0; step < 3; step++) await board.press("Step");
  await expect(page.locator("[part=queue] li")).toHaveText(["b:0", "a:1"]);
  await expect(page.locator(".line.lit").first()).toBeInViewport();
  await expect(board.caption).toBeInViewport({ ratio: 0.9 });
});
