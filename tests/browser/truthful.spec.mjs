// Fields, tools and panels show what the board really is.
import { expect, said, test } from "./support.mjs";

test("a refused field shows its error on a phone's screen, and the board's value once that goes", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 390, height: 640 });
  const board = await open("board=snakes");
  await board.element.locator(".edit").click();
  const field = (name) => board.element.getByRole("textbox", { name });
  await field("Die faces").evaluate((input) => input.scrollIntoView({ block: "end" }));
  await field("Die faces").fill("200");
  await page.keyboard.press("Enter");
  await expect(board.alert).toBeInViewport({ ratio: 1 });
  await expect(field("Die faces")).toHaveValue("200");
  await field("Snakes and ladders").fill("2-300");
  await field("Snakes and ladders").blur();
  await expect(board.alert).toContainText("300");
  await expect(field("Die faces")).toHaveValue("6");
  await field("Die faces").fill("200");
  await page.keyboard.press("Enter");
  await board.press("Random board");
  await expect(board.alert).toHaveCount(0);
  await expect(field("Die faces")).toHaveValue("6");
  await expect(field("Snakes and ladders")).toHaveValue(
    (await board.problem()).jumps.map((jump) => jump.join("-")).join(", "),
  );
});

test("a click on a ladder's top chooses that ladder, and the path shows meanwhile", async ({ open }) => {
  const board = await open("board=snakes&jumps=4-97&at=end");
  await board.press("Snake or ladder");
  expect(await said(board.detail)).toContain("Path: 1 → 97 (roll 3, ladder at 4) → 100 (roll 3)");
  await board.click(97);
  await expect(board.detail).toContainText("The ladder from 4 to 97 is chosen.");
  await board.press("Delete it");
  expect((await board.problem()).jumps).toEqual([]);
});

test("in the queue of a wide board, a square does not read as one number", async ({ open }) => {
  const board = await open("size=300&start=112,240");
  const parts = board.element.locator(".chip span");
  await expect(parts).toHaveText(["112,", "240"]);
  const [row, col] = [await parts.first().boundingBox(), await parts.last().boundingBox()];
  expect(col.x - row.x - row.width).toBeGreaterThan(4);
});
