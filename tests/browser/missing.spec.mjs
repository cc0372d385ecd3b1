// Without WebAssembly or without scripts, the page and the element say what is missing.
import { expect, test } from "./support.mjs";

const HOST = '<!doctype html><script src="bfs-board.js"></script><bfs-board size="5">A knight on 5 × 5</bfs-board>';

async function openHost(page) {
  await page.route("/host.html", (route) => route.fulfill({ contentType: "text/html; charset=utf-8", body: HOST }));
  await page.goto("/host.html");
}

test.describe("without WebAssembly", () => {
  test.beforeEach(({ page }) => page.addInitScript(() => delete window.WebAssembly));

  test("the page says so", async ({ open }) => {
    const board = await open();
    await expect(board.alert).toContainText("needs WebAssembly");
    expect(await board.frame()).toBeNull();
  });

  test("the page says so in the link's language", async ({ open }) => {
    const board = await open("lang=ko");
    await expect(board.alert).toContainText(/WebAssembly.*[가-힣]/);
  });

  test("the element says so, keeps its fallback text and throws a coded error", async ({ page }) => {
    await openHost(page);
    await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
    expect(await page.locator("bfs-board").innerText()).toBe("A knight on 5 × 5");
    const refusal = (board) => board.export("svg").catch((error) => error.code);
    expect(await page.locator("bfs-board").evaluate(refusal)).toBe("no-wasm");
  });
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so in both languages", async ({ page }) => {
    await page.goto("/index.html");
    const [english, korean] = await page.getByRole("paragraph").allInnerTexts();
    expect(english).toContain("needs JavaScript and WebAssembly");
    expect(korean).toMatch(/JavaScript.*[가-힣]/);
  });

  test("the element shows its fallback text", async ({ page }) => {
    await openHost(page);
    await expect(page.getByText("A knight on 5 × 5")).toBeVisible();
  });
});
