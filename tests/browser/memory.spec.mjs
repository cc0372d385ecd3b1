// Wasm memory: when it runs out, whether it grows with use, and whether a removed board gives it back.
import { chromiumFlags, findTestBrowser } from "../../scripts/setup/browser.mjs";
import { drive, expect, test } from "./support.mjs";

const PAGES_PER_MEBIBYTE = 16;
/** Room for one board of side 2000, at 8 bytes a square, but not for two. */
const CAP = `--js-flags=--wasm-max-mem-pages=${60 * PAGES_PER_MEBIBYTE}`;
const REFUSAL = /not enough memory/;

test.use({ launchOptions: { executablePath: findTestBrowser(), args: [...chromiumFlags, CAP] } });

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...parts) {
        super(...parts);
        const memory = Object.values(this.exports).find((item) => item instanceof WebAssembly.Memory);
        window.wasmBytes = () => memory.buffer.byteLength;
      }
    };
  }),
);

const wasmBytes = (page) => page.evaluate(() => window.wasmBytes());

async function openHost(page) {
  await page.goto("about:blank");
  await page.addScriptTag({ path: "dist/bfs-board.js" });
}

async function addBoard(page, id, size) {
  await page.evaluate(
    ([id, size]) => {
      document.body.insertAdjacentHTML("afterbegin", `<bfs-board id="${id}" size="${size}" at="end"></bfs-board>`);
      return document.getElementById(id).ready;
    },
    [id, size],
  );
  return drive(page.locator(`#${id}`));
}

/** A removed board waits one task, in case it is only being moved. */
const remove = ({ element }) => element.evaluate((board) => new Promise((done) => setTimeout(done, 0, board.remove())));

const distanceOn = ({ element }) => element.evaluate((board) => board.result().distance);

test("a board that does not fit is refused in words, and the present one goes on", async ({ open, page }) => {
  const board = await open("size=8&at=layer:1");
  await board.element.locator("button.edit").click();
  await board.element.getByRole("textbox", { name: "Size" }).fill("4096");
  await page.keyboard.press("Enter");
  await expect(board.alert).toHaveText(REFUSAL);
  expect((await board.problem()).size).toEqual([8, 8]);
  await board.press("Step");
  expect((await board.frame()).layer).toBe(2);
});

test("a link to a board that does not fit says so, and the next link works", async ({ open, page }) => {
  const board = await open("size=4096&at=end");
  await expect(board.alert).toHaveText(REFUSAL);
  await page.evaluate(() => location.assign("#size=300&at=end"));
  await expect(board.alert).toHaveCount(0);
  expect(await distanceOn(board)).toBe(200);
});

test("a refusal spares the other boards, and a removed board makes room", async ({ page }) => {
  await openHost(page);
  const first = await addBoard(page, "first", 2000);
  const refused = await addBoard(page, "refused", 2000);
  await expect(refused.alert).toHaveText(REFUSAL);
  expect(await distanceOn(first)).toBe(1334);

  await remove(refused);
  await remove(first);
  for (let nth = 0; nth < 3; nth++) {
    const next = await addBoard(page, "next", 2000);
    await expect(next.alert).toHaveCount(0);
    expect(await distanceOn(next)).toBe(1334);
    await remove(next);
  }
});

test("memory stays flat over a thousand changes of problem", async ({ open, page }) => {
  const { element } = await open("size=200");
  const change = (times) =>
    element.evaluate(async (board, times) => {
      for (let nth = 0; nth < times; nth++) {
        const size = 5 + ((nth * 37) % 50) * 2;
        board.problem = nth % 4 ? { size, walls: [[1, 2]] } : { board: "snakes", size, jumps: [[2, 4]] };
        board.seek("end");
        if (nth % 50 === 0) await new Promise(requestAnimationFrame);
      }
    }, times);
  await change(100);
  const before = await wasmBytes(page);
  await change(1000);
  expect(await wasmBytes(page)).toBe(before);
});

test("a comparison that outgrows the memory says so, and the board goes on", async ({ open }) => {
  const board = await open("size=1000&mistake=never-mark&at=end");
  await expect(board.alert).toHaveText(REFUSAL, { timeout: 30_000 });
  expect(await distanceOn(board)).toBe(666);
});
