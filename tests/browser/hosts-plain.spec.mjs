// A page of one's own: opened by double click, and served under a strict content security policy.
import { build } from "esbuild";
import { expectLayer, readyBoard, recipe, test } from "./recipes.mjs";
import { expect, fileUrl } from "./support.mjs";

const [strict, withTrustedTypes] = recipe("A content security policy").blocks.map((block) => block.trim());

test.beforeEach(({ site }) => {
  site.write(recipe("Plain HTML").files);
  site.copy("dist/bfs-board.js", "bfs-board.js");
});

async function openUnder(header, page, site) {
  await page.addInitScript(() => {
    window.heard = [];
    addEventListener("securitypolicyviolation", (event) => heard.push(event.violatedDirective));
    addEventListener("bfs-error", ({ detail }) => heard.push(detail.code));
  });
  await page.goto(await site.serve("", Object.fromEntries([header.split(": ")])));
}

test("from file://, a board takes clicks and keys, and asks for nothing but its script", async ({ page, site }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(fileUrl(site.path("index.html")));
  const board = await readyBoard(page.locator("bfs-board"));
  await board.click([3, 4]);
  expect((await board.problem()).start).toEqual([3, 4]);
  await board.press("Step");
  await page.keyboard.press("ArrowRight");
  await expectLayer(board, 2);
  expect(requests).toEqual(["index.html", "bfs-board.js"].map((name) => fileUrl(site.path(name))));
});

test("without scripts, the fallback shows", async ({ browser, site }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(fileUrl(site.path("index.html")));
  await expect(page.getByText("A knight needs 5 moves")).toBeVisible();
  await page.close();
});

for (const [name, header] of Object.entries({ "a strict policy": strict, "Trusted Types": withTrustedTypes })) {
  test(`under ${name}, every panel and export works and nothing is reported`, async ({ page, site }) => {
    await openUnder(header, page, site);
    const board = await readyBoard(page.locator("bfs-board"));
    await board.element.evaluate((board) => board.setAttribute("panels", "controls timeline caption queue code"));
    await board.click([3, 4]);
    await board.press("Step");
    await expect(board.caption).toContainText("8 squares");
    await expect(board.element.locator("[part=root]")).toHaveCSS("display", "grid");
    await board.press("Compare with a mistake");
    await expect(board.caption).toContainText("Slow here");
    const types = await board.element.evaluate((board) =>
      Promise.all(["svg", "png", "gif"].map(async (format) => (await board.export(format)).type)),
    );
    expect(types).toEqual(["image/svg+xml", "image/png", "image/gif"]);
    expect(await page.evaluate(() => heard)).toEqual([]);
  });
}

// On a page of its own, since the browser logs the violation as an error.
test("without 'wasm-unsafe-eval', the board says so and shows its fallback", async ({ context, site }) => {
  const page = await context.newPage();
  await openUnder(strict.replace(" 'wasm-unsafe-eval'", ""), page, site);
  await expect(page.getByRole("alert")).toContainText("must allow 'wasm-unsafe-eval'");
  await expect(page.getByText("A knight needs 5 moves")).toBeVisible();
  await expect.poll(() => page.evaluate(() => heard)).toContain("no-wasm");
});

test("under Trusted Types, a host may use lit itself and load the script twice", async ({ page, site }) => {
  const { outputFiles } = await build({
    stdin: {
      contents: 'import { html, render } from "lit"; render(html`<h1>Hello</h1>`, document.body);',
      resolveDir: ".",
    },
    bundle: true,
    write: false,
  });
  const scripts = '<script src="host.js"></script><script src="bfs-board.js"></script>';
  site.write({
    "host.js": outputFiles[0].text,
    "index.html": recipe("Plain HTML").files["index.html"].replace("<script", `<body>${scripts}<script`),
  });
  await openUnder(withTrustedTypes, page, site);
  await expect(page.getByRole("heading", { name: "Hello" })).toBeVisible();
  const board = await readyBoard(page.locator("bfs-board"));
  await board.press("Step");
  await expectLayer(board, 1);
  expect(await page.evaluate(() => heard)).toEqual([]);
});
