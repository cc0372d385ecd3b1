// What is begun and then cut across: a drag, a tab that is hidden, the back button.
import { installClock, stopClock } from "./clock.mjs";
import { expect, openExamples, test } from "./support.mjs";

const SAMPLE = "size=8&start=0,0&target=7,0";

async function grab(page, board, square) {
  await board.hover(square);
  await page.mouse.down();
}

async function openExample(page, name) {
  await openExamples(page);
  await page.getByRole("button", { name }).click();
}

test.describe("a drag", () => {
  test("goes on when it leaves the window and comes back", async ({ page, open }) => {
    const board = await open(SAMPLE);
    await grab(page, board, [7, 0]);
    await page.mouse.move(-300, 2000);
    await board.hover([4, 4]);
    await page.mouse.up();
    expect(await board.problem()).toMatchObject({ start: [0, 0], target: [4, 4] });
  });

  test("ends when it is let go outside the window", async ({ page, open }) => {
    const board = await open(SAMPLE);
    await grab(page, board, [7, 0]);
    await board.hover([4, 0]);
    await page.mouse.move(-300, (await board.centre([4, 0]))[1]);
    await page.mouse.up();
    await board.hover([2, 5]);
    expect(await board.problem()).toMatchObject({ start: [0, 0], target: [4, 0] });
  });

  test("on the timeline stops at the end, and ends outside the window", async ({ page, open }) => {
    const board = await open(SAMPLE);
    const timeline = board.element.getByRole("slider");
    await timeline.hover();
    await page.mouse.down();
    await page.mouse.move(3000, -200);
    await page.mouse.up();
    await timeline.hover();
    expect(await board.frame()).toMatchObject({ done: true });
  });

  test("does not bring back a board that was replaced under it", async ({ page, open }) => {
    const board = await open(SAMPLE);
    await grab(page, board, [7, 0]);
    await board.hover([6, 0]);
    await page.evaluate(() => location.assign("#size=5"));
    await expect.poll(board.problem).toMatchObject({ size: [5, 5] });
    await board.hover([2, 2]);
    await page.mouse.up();
    expect(await board.problem()).toMatchObject({ size: [5, 5] });
  });
});

test("a tab that got no frames for ten minutes plays on from where it was", async ({ page, open }) => {
  await installClock(page);
  const board = await open(`${SAMPLE}&grain=move&speed=1`);
  await stopClock(page);
  await board.press("Play");
  await page.clock.runFor(2500);
  expect(await board.frame()).toMatchObject({ tick: 3 });
  await page.clock.fastForward("10:00");
  expect(await board.frame()).toMatchObject({ tick: 3 });
  await page.clock.runFor(2000);
  expect(await board.frame()).toMatchObject({ tick: 5 });
});

test.describe("the back button", () => {
  test("returns to the board and step before an example, and forward goes there again", async ({ page, open }) => {
    const board = await open(SAMPLE);
    await board.press("Step");
    const frame = await board.frame();
    await openExample(page, "The lonely centre");
    await page.goBack();
    await expect.poll(board.frame).toEqual(frame);
    await page.goForward();
    await expect.poll(board.problem).toMatchObject({ size: [3, 3] });
  });

  test("leaves the page at once after steps and edits, and forward brings them back", async ({ page, open }) => {
    const board = await open(SAMPLE);
    await board.click([3, 3]);
    await board.press("Step");
    await expect(page).toHaveURL(/start=3,3.*at=layer:1/);
    const frame = await board.frame();
    await page.goBack();
    await expect(page).toHaveURL("about:blank");
    await page.goForward();
    await expect.poll(board.frame).toEqual(frame);
  });

  test("stops playback", async ({ page, open }) => {
    const board = await open(`${SAMPLE}&at=layer:2`);
    await openExample(page, "The octagon");
    await board.press("Edit");
    await board.press("Move");
    await board.press("Play");
    await page.goBack();
    await expect.poll(board.problem).toMatchObject({ size: [8, 8] });
    await expect(board.element.getByRole("button", { name: "Play" })).toBeVisible();
    expect(await board.frame()).toMatchObject({ layer: 2 });
  });

  test("is not undone by a step that falls before the page hears of it", async ({ page, open }) => {
    const board = await open(SAMPLE);
    await openExample(page, "The lonely centre");
    // `hashchange` comes a task later than the address changes, and a frame of playback can fall between.
    await board.element.evaluate((board) => addEventListener("popstate", () => board.step()));
    await page.goBack();
    await expect.poll(board.problem).toMatchObject({ size: [8, 8] });
  });

  test("does not leave Share offering the board that is gone", async ({ page, open }) => {
    const board = await open(SAMPLE);
    await openExample(page, "The lonely centre");
    await page.getByRole("button", { name: "Share" }).click();
    await page.goBack();
    await expect.poll(board.problem).toMatchObject({ size: [8, 8] });
    await expect(page.getByRole("dialog")).toBeHidden();
  });
});
