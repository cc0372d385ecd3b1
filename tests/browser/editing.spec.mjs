import { expect, SNAKES, test } from "./support.mjs";

async function type(board, label, text) {
  const field = board.element.getByRole("textbox", { name: label, exact: true });
  await field.fill(text);
  await field.blur();
}

test("a stroke paints walls, and is one step of undo and redo", async ({ page, open }) => {
  const board = await open();
  await board.press("Edit");
  await board.press("Wall");
  await board.drag([3, 1], [3, 5]);
  const row = [1, 2, 3, 4, 5].map((col) => [3, col]);
  expect((await board.problem()).walls).toEqual(row);
  await board.click([3, 1]);
  expect((await board.problem()).walls).toEqual(row.slice(1));
  await board.press("Undo");
  await page.keyboard.press("Control+z");
  expect((await board.problem()).walls).toEqual([]);
  await board.press("Redo");
  expect((await board.problem()).walls).toEqual(row);
  await board.press("Start");
  await board.click([3, 3]);
  await expect(board.alert).toContainText("3,3 is a wall");
  expect((await board.problem()).start).toEqual([0, 0]);
});

test("the knight's settings: rectangle, leap, chess names, no target", async ({ page, open }) => {
  const board = await open();
  await board.press("Edit");
  await board.element.locator(".edit").click();
  await type(board, "Size", "5x9");
  await board.press("Leap 2,3");
  await board.press("a1");
  await type(board, "Start", "c2");
  await page.getByLabel("No target").check();
  expect(await board.problem()).toEqual({
    board: "knight",
    size: [5, 9],
    start: [3, 2],
    target: null,
    leap: [2, 3],
    walls: [],
  });
  await type(board, "Size", "-1");
  await expect(board.alert).toContainText('"-1"');
  await expect(board.element.getByRole("textbox", { name: "Size" })).toHaveValue("-1");
  await board.press("Close");
  await expect(board.caption).toContainText("c2");
});

test("jumps are added by clicks or a drag, moved by either end, and deleted", async ({ open }) => {
  const board = await open("board=snakes");
  const jumps = async () => (await board.problem()).jumps.join(" ");
  await board.press("Snake or ladder");
  await board.click(5);
  await board.click(44);
  await board.drag(77, 23);
  expect(await jumps()).toBe("5,44 77,23");
  await board.drag(44, 56);
  await board.drag(77, 88);
  expect(await jumps()).toBe("5,56 88,23");
  await board.click(5);
  await board.press("Delete it");
  expect(await jumps()).toBe("88,23");
});

test("the snakes settings: size, die, a list of jumps, and a seed that repeats", async ({ open }) => {
  const board = await open(SNAKES);
  await board.element.locator(".edit").click();
  await type(board, "Squares", "64");
  await type(board, "Die faces", "4");
  expect(await board.problem()).toMatchObject({
    size: 64,
    target: 64,
    die: 4,
    columns: 8,
    jumps: [
      [32, 62],
      [49, 47],
    ],
  });
  await type(board, "Snakes and ladders, as from-to", "3 - 20\n40-7");
  expect((await board.problem()).jumps).toEqual([
    [3, 20],
    [40, 7],
  ]);
  const seeded = [];
  for (const seed of ["7", "8", "7"]) {
    await type(board, "Seed", seed);
    seeded.push((await board.problem()).jumps);
  }
  expect(seeded[2]).toEqual(seeded[0]);
  expect(seeded[1]).not.toEqual(seeded[0]);
});

test("switching boards keeps each board's edits", async ({ page, open }) => {
  const board = await open();
  await board.click([5, 5]);
  await page.getByRole("button", { name: "Snakes & ladders" }).click();
  await board.click(8);
  await page.getByRole("button", { name: "Knight" }).click();
  expect((await board.problem()).start).toEqual([5, 5]);
  await page.getByRole("button", { name: "Snakes & ladders" }).click();
  expect((await board.problem()).start).toBe(8);
});

test("a link restores a 300 x 300 maze", async ({ page, open }) => {
  const board = await open("size=300");
  await board.element.locator(".edit").click();
  await board.press("Make a maze");
  await expect(page).toHaveURL(/walls=/);
  const summary = () => board.element.evaluate((board) => JSON.stringify([board.problem, board.result().distance]));
  const made = await summary();
  expect(made.length).toBeGreaterThan(300_000);
  await open(new URL(page.url()).hash.slice(1));
  expect((await summary()) === made).toBe(true);
});

test("a read-only board steps, but cannot be changed", async ({ open }) => {
  const board = await open("readonly");
  await board.click([3, 3]);
  await board.drag([0, 0], [2, 2]);
  await board.press("Step");
  expect((await board.problem()).start).toEqual([0, 0]);
  expect((await board.frame()).layer).toBe(1);
  await expect(board.element.locator(".toolbar")).toHaveCount(0);
});
