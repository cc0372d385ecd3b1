// What a script can rely on when attributes, the `problem` setter and listeners meet.
import { expect, test } from "./support.mjs";

test.beforeEach(async ({ page }) => {
  const body = '<link rel="icon" href="data:,"><script src="bfs-board.js"></script><body></body>';
  await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("/host.html");
  await page.evaluate(() => {
    window.events = [];
    for (const type of ["problem", "frame", "error"]) addEventListener(`bfs-${type}`, () => window.events.push(type));
    window.make = (attributes) => {
      document.body.innerHTML = `<bfs-board ${attributes}></bfs-board>`;
      return document.body.firstChild;
    };
  });
});

test("by the time that it is ready, its events have fired, the problem before its frame", async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const board = window.make("");
    await board.ready;
    const accepted = window.events.splice(0);
    board.setAttribute("size", "0");
    await board.ready;
    return [accepted, window.events];
  });
  expect(seen).toEqual([["problem", "frame"], ["error"]]);
});

test("a refused attribute and a refused problem do not hold each other up", async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const state = (board) => [
      board.problem.size[0],
      board.frame.layer,
      board.shadowRoot.querySelectorAll("[role=alert]").length,
    ];
    const board = window.make('size="5" at="layer:1"');
    board.problem = { size: -1 };
    await board.ready;
    const first = state(board);
    board.setAttribute("size", "0");
    await board.ready;
    board.setAttribute("at", "layer:2");
    board.problem = { size: 7 };
    await board.ready;
    const second = state(board);
    board.setAttribute("at", "layer:3");
    await board.ready;
    return [first, second, state(board)];
  });
  expect(seen).toEqual([
    [5, 1, 1],
    [7, 2, 0],
    [7, 3, 0],
  ]);
});

test("a listener may change the problem under an export", async ({ page }) => {
  const svg = await page.evaluate(async () => {
    const board = window.make("");
    await board.ready;
    board.addEventListener("bfs-frame", () => Object.assign(board, { problem: { size: 3 } }), { once: true });
    board.setAttribute("at", "layer:2");
    return (await board.export("svg")).text();
  });
  expect(svg).toMatch(/2.squares are exactly 2.moves/);
});

test("of the two modes a mistake wins, whichever came first", async ({ page }) => {
  const board = page.locator("bfs-board");
  await page.evaluate(() => window.make('mistake="stack"').ready);
  await board.evaluate((board) => board.setAttribute("quiz", "layer"));
  await expect(board.locator("[part=comparison]")).toBeVisible();
  await board.evaluate((board) => board.removeAttribute("mistake"));
  await expect(board.locator("[part=quiz]")).toBeVisible();
});

test("what is not a square of the board has no place", async ({ page }) => {
  const rects = await page.evaluate(() =>
    [null, [0.5, 0.5], [8, 0], 3, [0, 0]].map((square) => window.make("").squareRect(square) !== null),
  );
  expect(rects).toEqual([false, false, false, false, true]);
});

test("in a wide, short box the sentence stands beside the board", async ({ page }) => {
  await page.evaluate(() => window.make('style="width: 960px; height: 560px"').ready);
  await expect
    .poll(() => page.locator("bfs-board").evaluate((board) => board.squareRect([0, 0]).width))
    .toBeGreaterThan(42);
});
