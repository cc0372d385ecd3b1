// When the wasm instance traps, every board says so, and can be started again at its step.
import { drive, expect, test } from "./support.mjs";

const TOLD = /had to stop/;

/** While `window.trapping` names a function of the engine, that runs `unreachable`, as a panic does. */
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const Real = WebAssembly.Instance;
    // (module (func (export "trap") unreachable))
    const bytes = Uint8Array.fromBase64("AGFzbQEAAAABBAFgAAADAgEABwgBBHRyYXAAAAoFAQMAAAs=");
    const { trap } = new Real(new WebAssembly.Module(bytes)).exports;
    window.instances = 0;
    WebAssembly.Instance = class {
      constructor(...parts) {
        const real = new Real(...parts).exports;
        window.instances++;
        this.exports = { ...real };
        for (const name of ["run_result", "run_moment"])
          this.exports[name] = (...values) => (window.trapping === name ? trap() : real[name](...values));
      }
    };
  }),
);

const trapOnce = ({ element }) =>
  element.evaluate((board) => {
    window.trapping = "run_result";
    try {
      board.result();
    } catch (error) {
      window.trapping = null;
      return error.code;
    }
  });

async function host(page, ...attributes) {
  await page.goto("about:blank");
  await page.addScriptTag({ path: "dist/bfs-board.js" });
  await page.evaluate((attributes) => {
    window.heard = [];
    document.addEventListener("bfs-error", ({ detail }) => window.heard.push(detail.code));
    document.body.style = "display: flex";
    document.body.innerHTML = attributes.map((some) => `<bfs-board style="flex: 1" ${some}></bfs-board>`).join("");
    return Promise.all([...document.body.children].map((board) => board.ready));
  }, attributes);
  return attributes.map((_, nth) => drive(page.locator("bfs-board").nth(nth)));
}

test("after a trap each board tells the user, and starts again at its step", async ({ page }) => {
  const boards = await host(page, 'size="8" at="layer:1"', 'size="9" mistake="stack" at="move:40" lang="ko"');
  await boards[0].press("Step");
  const before = await Promise.all(boards.map((board) => board.frame()));
  expect(await trapOnce(boards[0])).toBe("restarted");
  await expect(boards[0].alert).toHaveText(TOLD);
  await expect(boards[1].alert).toHaveText(/멈췄습니다/);
  await boards[0].press("Start again");
  await boards[1].press("다시 시작");
  expect(await Promise.all(boards.map((board) => board.frame()))).toEqual(before);
  await expect(boards[0].alert).toHaveCount(0);
  await expect(boards[1].element.locator(".pane")).toHaveCount(2);
  expect(await page.evaluate(() => [window.instances, window.heard])).toEqual([2, ["restarted", "restarted"]]);
  await boards[0].press("Step");
  expect((await boards[0].frame()).layer).toBe(3);
});

test("a board that traps at each start is tried only when asked, and the next problem works", async ({ page }) => {
  const [board] = await host(page, 'size="8"');
  await board.element.evaluate((board) => {
    window.trapping = "run_moment";
    try {
      board.step();
    } catch {}
  });
  await board.press("Start again");
  await expect(board.alert).toHaveText(TOLD);
  await board.element.evaluate(async (board) => {
    for (let nth = 0; nth < 5; nth++) await board.ready;
  });
  expect(await page.evaluate(() => window.instances)).toBe(3);
  await board.element.evaluate((board) => {
    window.trapping = null;
    board.problem = { size: 5 };
  });
  await expect(board.alert).toHaveCount(0);
  await board.press("Step");
  expect((await board.frame()).layer).toBe(1);
});

test("a Search that a trap has lost throws restarted, and freeing it harms no other", async ({ page }) => {
  await page.goto("/lesson/lesson.css");
  const outcome = await page.evaluate(async () => {
    const { Search } = await import("/engine.mjs");
    const codeOf = (action) => {
      try {
        return action();
      } catch (error) {
        return error.code;
      }
    };
    const searches = [new Search(), new Search()];
    window.trapping = "run_result";
    const trapped = codeOf(() => searches[0].result());
    window.trapping = null;
    const lost = codeOf(() => searches[1].step());
    const fresh = new Search();
    for (const search of searches) search.free();
    new Search({ size: 50 }).result();
    return [trapped, lost, fresh.result().distance];
  });
  expect(outcome).toEqual(["restarted", "restarted", 6]);
});

test("after a trap the page starts again with its paste and its answers", async ({ open, page }) => {
  const board = await open("");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "2\n8\n0 0\n7 0\n100\n0 0\n30 50\n");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  const strip = page.locator(".strip").first();
  await expect(strip).toContainText("5");
  const said = await strip.textContent();
  expect(await trapOnce(board)).toBe("restarted");
  await expect(page.getByRole("alert")).toHaveText(TOLD);
  await page.getByRole("button", { name: "Start again" }).click();
  await expect(strip).toHaveText(said);
});
