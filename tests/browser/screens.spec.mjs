// What is used together is seen together: on a phone either way up, and on a projector.
import { installClock, stopClock } from "./clock.mjs";
import { test } from "./host.mjs";
import { expect, expectAccessible } from "./support.mjs";

/** It is wholly on screen, and nothing lies over its top or its bottom. */
async function expectSeen(...parts) {
  for (const part of parts) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
    const isOnTop = (part) => {
      const { left, top, width, bottom } = part.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) =>
        part.contains(part.getRootNode().elementFromPoint(left + width / 2, y)),
      );
    };
    await expect.poll(() => part.evaluate(isOnTop), `${part} is covered`).toBe(true);
  }
}

const button = ({ element }, name) => element.getByRole("button", { name, exact: true });
const litLine = ({ element }) => element.locator(".line.lit").first();

test.describe("upright", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 720 } });

  test("the board and Step show with the sentence, and after a scroll with the queue or the lit line", async ({
    page,
    open,
  }) => {
    const board = await open("at=move:20&grain=move");
    await expectSeen(board.surface, button(board, "Step"), board.caption);
    await page.mouse.wheel(0, 260);
    await expectSeen(board.surface, button(board, "Step"), board.element.locator(".queue"));
    await page.mouse.wheel(0, 2000);
    for (let nth = 0; nth < 10; nth++) {
      await expectSeen(board.surface, button(board, "Step"), litLine(board));
      await button(board, "Step").tap();
    }
  });

  test("in a box of a fixed height, the lit line can be scrolled to under the board", async ({ host }) => {
    const board = await host('<bfs-board style="height: 480px" panels="controls timeline code"></bfs-board>');
    await litLine(board).evaluate((line) => line.scrollIntoView({ block: "end" }));
    await expectSeen(board.surface, button(board, "Step"), litLine(board));
  });

  test("a comparison shows both boards, Step and both sentences", async ({ open }) => {
    const board = await open("mistake=stack&grain=move&at=move:10");
    await expectSeen(...(await board.element.locator(".surface").all()), button(board, "Step"), board.caption);
  });

  test("a long press answers on the board, away from the finger", async ({ page, open }) => {
    await installClock(page);
    const board = await open("at=layer:2");
    await stopClock(page);
    const devtools = await page.context().newCDPSession(page);
    const callout = board.element.locator(".callout");
    for (const square of [
      [0, 2],
      [7, 3],
    ]) {
      const [x, y] = await board.centre(square);
      await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
      await page.clock.runFor(1000);
      await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await expect(callout).toContainText(`${square} is`);
      const box = await callout.boundingBox();
      expect(box.y + box.height).toBeLessThan(720);
      expect(y < box.y || y > box.y + box.height).toBe(true);
    }
  });

  for (const link of ["board=knight", "board=grid", "board=snakes"]) {
    test(`on ${link}, Redo stands beside Undo`, async ({ open }) => {
      const board = await open(link);
      await board.click(link.includes("snakes") ? 45 : [3, 3]);
      const edited = await board.problem();
      await board.press("Undo");
      await expectSeen(button(board, "Redo"), board.element.locator(".edit"));
      await board.press("Redo");
      expect(await board.problem()).toEqual(edited);
    });
  }
});

for (const viewport of [
  { width: 844, height: 340 },
  { width: 667, height: 331 },
]) {
  test.describe(`on its side, at ${viewport.width} px`, () => {
    test.use({ hasTouch: true, viewport });

    test("the board, Step, the sentence and the queue or the lit line show together", async ({ page, open }) => {
      const board = await open("at=move:20&grain=move");
      const queue = board.element.locator(".queue ol .chip").first();
      await queue.scrollIntoViewIfNeeded();
      await button(board, "Step").tap();
      await expectSeen(board.surface, button(board, "Step"), board.caption, queue);
      await litLine(board).scrollIntoViewIfNeeded();
      for (let nth = 0; nth < 10; nth++) {
        await button(board, "Step").tap();
        await expectSeen(board.surface, button(board, "Step"), board.caption, litLine(board));
      }
      expect((await board.surface.boundingBox()).height).toBeGreaterThan(260);
      await expectAccessible(page);
    });

    test("a board in a host's page fits the screen with Step and its sentence", async ({ host }) => {
      const board = await host('<bfs-board at="layer:1"></bfs-board>');
      await expectSeen(board.surface, button(board, "Step"), board.caption);
    });
  });
}

test("in a window of 1280 x 720, the two boards of a comparison fill their box", async ({ open }) => {
  const board = await open("mistake=stack");
  const [box, first] = [await board.element.locator("[part=board]").boundingBox(), await board.surface.boundingBox()];
  expect(first.width).toBeGreaterThan(420);
  expect(first.height / box.height).toBeGreaterThan(0.85);
});

test.describe("on a projector", () => {
  test.use({ viewport: { width: 1920, height: 1080 } });

  test("full screen enlarges the board, the sentence and the code, and a clicker steps", async ({ page, open }) => {
    const board = await open("at=layer:1");
    await board.press("Full screen");
    const heightOf = async (part) => (await part.boundingBox()).height;
    await expect.poll(() => heightOf(litLine(board))).toBeGreaterThanOrEqual(32);
    expect(await heightOf(board.surface)).toBeGreaterThan(750);
    expect(await heightOf(board.caption.locator("b").first())).toBeGreaterThan(30);
    await expectSeen(board.surface, board.caption, litLine(board), button(board, "Step"));
    for (const key of ["PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
    expect((await board.frame()).layer).toBe(2);
    await board.click([6, 1]);
    expect((await board.problem()).start).toEqual([6, 1]);
    await board.press("Full screen");
    await expect.poll(() => heightOf(litLine(board))).toBe(20);
  });

  test("the whole listing is seen, and where it cannot be, a step's remark comes first", async ({ page, open }) => {
    const board = await open(`grain=move&at=move:6&notes=${encodeURIComponent('[{"at":"move:7","text":"Look"}]')}`);
    await board.press("Full screen");
    await expect(board.element.locator(".line").last()).toBeInViewport({ ratio: 0.9 });
    await page.keyboard.press("l");
    await page.keyboard.press("PageUp");
    await page.keyboard.press("PageDown");
    await expectSeen(litLine(board));
    await page.keyboard.press("PageDown");
    await expectSeen(board.caption, page.getByRole("note"));
  });
});
