import { expect, expectAccessible, paste, said, test } from "./support.mjs";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const button = (page, name) => page.getByRole("button", { name });

test("a maze opens as a grid, and the page says that its judge counts squares", async ({ page, open }) => {
  const board = await open();
  await paste(page, "3 4\n1100\n0110\n0011");
  await expect(page.locator(".strip")).toBeVisible();
  expect(await said(page.locator(".strip [role=status]"))).toBe(
    "Maze (BOJ 2178) · answer 6 · this judge counts the squares of the path, which has 5 moves",
  );
  expect(await board.problem()).toMatchObject({ board: "grid", size: [3, 4], target: [2, 3] });
  await expect(button(page, "My answer differs")).toBeVisible();
});

test("a grid with nothing to search gets its answer and the reason, and the board stays", async ({ page, open }) => {
  const board = await open("size=9");
  await paste(page, "2 2\n0 0\n0 -1");
  await expect(page.locator("dialog")).toContainText(/nothing to search: the grid has no start.*answer -1/s);
  await expect(button(page, "Show on the board")).toHaveCount(0);
  expect(await board.problem()).toMatchObject({ board: "knight", size: [9, 9] });
});

test("the arrows pass over a case with nothing to search", async ({ page, open }) => {
  await open();
  await paste(page, "[[0,1]]\n[[2,1]]\n[[0,0]]\n[[2,1,1]]");
  await expect(page.locator(".strip")).toContainText("case 2 of 4 · answer 1");
  await button(page, "Next case").click();
  await expect(page.locator(".strip")).toContainText("case 4 of 4 · answer 2");
  await button(page, "All answers").click();
  await expect(page.locator(".cases td:last-child")).toHaveText(["-1", "1", "0", "2"]);
  await expect(page.locator(".cases tr").nth(3)).toContainText("only walls");
});

test("zeros and ones are asked about", async ({ page, open }) => {
  const board = await open();
  await paste(page, "grid = [[0,0,0],[1,1,0],[1,1,0]]");
  await expect(page.locator("dialog [role=alert]")).toContainText("fits two problems");
  await button(page, "1 is a wall").click();
  await button(page, "Show on the board").click();
  await expect(page.locator(".strip")).toContainText("LeetCode 1091 · answer 4");
  expect((await board.problem()).walls.map(String)).toEqual(["1,0", "1,1", "2,0", "2,1"]);
});

test("another problem's grid is read once its symbols have meanings", async ({ page, open }) => {
  const board = await open();
  await paste(page, "3 4\nJ~..\n.~.~\n...F");
  await expect(page.locator("dialog [role=alert]")).toContainText('no meaning, "J"');
  await expectAccessible(page);
  const meaning = (symbol) => page.locator(".symbols label", { hasText: symbol }).first().locator("select");
  await meaning("~").selectOption("Wall");
  await meaning("F").selectOption("Start");
  await meaning("J").selectOption("Target");
  await expect(page.locator("dialog")).toContainText("answer 5");
  await page.getByLabel("Diagonal moves too").check();
  await button(page, "Show on the board").click();
  await expect(page.locator(".strip")).toContainText("A grid with your symbols · answer 4");
  expect(await board.problem()).toMatchObject({ start: [2, 3], target: [0, 0] });
});

test("a grid is copied out for each judge that can hold it", async ({ page, open }) => {
  await open("board=grid&size=2x3&walls=0,1");
  await button(page, "Paste input").click();
  await page.getByText("Copy this board").click();
  for (const [format, text] of [
    ["BOJ 2178", "2 3\n101\n111\n"],
    ["CSES", "2 3\nA#.\n..B\n"],
    ["Drawn maze", "S#.\n..E\n"],
  ]) {
    await button(page, format).click();
    await expect(page.locator(".copyable textarea")).toHaveValue(text);
  }
});

test("a labyrinth's whole output can be copied", async ({ page, open }) => {
  await open();
  await paste(page, "2 3\nA#B\n...");
  await button(page, "The input").click();
  await page.getByText("The output that the judge expects").click();
  await expect(page.locator(".copyable textarea")).toHaveValue("YES\n4\nDRRU\n");
});
