import { installClock, slowWork } from "./clock.mjs";
import { expect, test } from "./support.mjs";

const side = (board) => board.element.evaluate((board) => board.squareRect([0, 0]).width);

test("the wheel zooms about the pointer, down to any one square of the largest board", async ({ page, open }) => {
  const board = await open("size=4096");
  for (let turn = 0; turn < 40 && (await side(board)) < 30; turn++) {
    await board.hover([3001, 1234]);
    await page.mouse.wheel(0, -240);
  }
  await board.click([3001, 1234]);
  expect((await board.problem()).start).toEqual([3001, 1234]);
  await board.hover([3002, 1236]);
  await expect(board.detail).toContainText("3002,1236");
});

test("buttons and keys zoom and fit, and a drag pans", async ({ page, open }) => {
  const board = await open("size=300");
  const fit = await side(board);
  await board.press("Zoom in");
  await page.keyboard.press("+");
  expect(await side(board)).toBeCloseTo(fit * 4);
  const [before, grabbed] = [await board.centre([150, 150]), await board.centre([160, 170])];
  await board.drag([150, 150], [160, 170]);
  const after = await board.centre([150, 150]);
  expect(Math.hypot(after[0] - grabbed[0], after[1] - grabbed[1])).toBeLessThan(2);
  expect(after).not.toEqual(before);
  expect((await board.problem()).start).toEqual([0, 0]);
  await board.press("Fit the board");
  expect(await side(board)).toBe(fit);
});

test("following keeps the square in hand in view", async ({ open }) => {
  const board = await open("size=300&grain=move");
  await board.press("Follow the search");
  const { event } = await board.seek("move:400000");
  const { x, y, width, height } = await board.surface.boundingBox();
  const isInView = async () => {
    const [across, down] = await board.centre(event.from);
    return across > x && across < x + width && down > y && down < y + height;
  };
  await expect.poll(isInView).toBe(true);
  expect(await side(board)).toBeGreaterThan(24);
});

test("zoomed out, every layer's frontier shows", async ({ open }) => {
  const board = await open("size=2000&start=1000,1000");
  const amber = () =>
    board.element.locator("canvas").evaluate(async (canvas) => {
      await new Promise(requestAnimationFrame);
      const pixels = new Uint32Array(
        canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
      );
      return pixels.filter((pixel) => pixel === 0xff24b2ff).length;
    });
  const counts = [];
  for (let layer = 300; layer < 306; layer++) {
    await board.seek(`layer:${layer}`);
    counts.push(await amber());
  }
  expect(Math.min(...counts)).toBeGreaterThan(1000);
  expect(Math.max(...counts) / Math.min(...counts)).toBeLessThan(1.15);
});

test("layer 0 shows while a huge board is still being searched, and a new problem ends the work", async ({
  page,
  open,
}) => {
  await installClock(page);
  const board = await open();
  await slowWork(page);
  await page.evaluate(() => location.assign("#size=4096"));
  await expect.poll(board.problem).toMatchObject({ size: [4096, 4096] });
  await page.clock.runFor(40);
  await expect(board.element.locator(".progress")).toBeVisible();
  await expect(board.caption).toContainText("begins on 0,0");
  await page.evaluate(() => location.assign("#size=6"));
  await expect(board.element.locator(".progress")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, deviceScaleFactor: 2.625, viewport: { width: 390, height: 844 } });

  test("a pinch zooms, and the canvas has one pixel to each of the screen's", async ({ page, open }) => {
    const board = await open("size=100");
    const [fit, [x, y]] = [await side(board), await board.centre([40, 50])];
    const devtools = await page.context().newCDPSession(page);
    const fingers = (type, apart) =>
      devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: apart ? [-1, 1].map((way, id) => ({ id, x: x + way * apart, y })) : [],
      });
    await fingers("touchStart", 30);
    for (const apart of [45, 60, 90]) await fingers("touchMove", apart);
    await fingers("touchEnd");
    await expect.poll(async () => (await side(board)) / fit).toBeCloseTo(3, 1);
    const density = await board.element
      .locator("canvas")
      .evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);
    expect(density).toBeCloseTo(2.625, 3);
  });
});
