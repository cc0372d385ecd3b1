// The page in a sandboxed iframe, and its conversation with the parent.
import { expectLayer, readyBoard, recipe, test } from "./recipes.mjs";
import { expect, fileUrl } from "./support.mjs";

const source = recipe("An iframe").files["index.html"];

async function openHost(page, site, { html = source, isFile = false } = {}) {
  site.write({ "index.html": html });
  site.copy("dist/index.html", "bfs-board.html");
  await page.addInitScript(() => {
    window.heard = [];
    addEventListener("message", ({ data }) => heard.push(data));
  });
  await page.goto(isFile ? fileUrl(site.path("index.html")) : await site.serve());
  return readyBoard(page.frameLocator("iframe >> nth=0").locator("bfs-board"));
}

const post = (page, ...messages) =>
  page.evaluate((messages) => {
    for (const message of messages) frames[0].postMessage(message, "*");
  }, messages);

const ticksTold = (page) =>
  page.evaluate(() => heard.filter(({ type, tick }) => type === "bfs-board:frame" && tick > 0).map(({ tick }) => tick));

for (const isFile of [false, true]) {
  test(`${isFile ? "from file://" : "served"}, it takes clicks, keys and the parent's button`, async ({
    page,
    site,
  }) => {
    const board = await openHost(page, site, { isFile });
    await expect(page.locator("iframe")).not.toHaveAttribute("height", "680");
    const [x, y] = await board.centre([3, 4]);
    await page.locator("iframe").click({ position: { x, y } });
    await expect.poll(async () => (await board.problem()).start).toEqual([3, 4]);
    await page.keyboard.press("ArrowRight");
    await expectLayer(board, 1);
    await page.getByRole("button", { name: "Next layer" }).click();
    await expectLayer(board, 2);
  });
}

test("the height that it tells fits the board, also after the width changes", async ({ page, site }) => {
  const board = await openHost(page, site);
  const frame = page.locator("iframe");
  const overflow = () => board.element.locator("[part=root]").evaluate((root) => root.scrollHeight - root.clientHeight);
  await expect(frame).not.toHaveAttribute("height", "680");
  await expect.poll(overflow).toBe(0);
  const wide = Number(await frame.getAttribute("height"));
  await page.setViewportSize({ width: 360, height: 720 });
  await expect.poll(async () => Number(await frame.getAttribute("height"))).not.toBe(wide);
  await expect.poll(overflow).toBe(0);
});

// On a page of its own, since the browser logs the refused clipboard as an error.
test("Copy falls back to text to copy by hand", async ({ context, site }) => {
  const html = source.replace("&embed", "&panels=code&embed");
  const board = await openHost(await context.newPage(), site, { html });
  await board.press("Copy");
  await expect(board.element.getByLabel("Copy this by hand")).toHaveValue(/deque/);
});

test("it steps, goes back and seeks for its parent, and tells each frame", async ({ page, site }) => {
  await openHost(page, site);
  await post(
    page,
    { type: "bfs-board:step" },
    { type: "bfs-board:step", grain: "move" },
    { type: "bfs-board:seek", position: "square:5" },
    { type: "bfs-board:back", grain: "square" },
    { type: "bfs-board:back" },
  );
  await expect.poll(() => ticksTold(page)).toEqual([9, 10, 45, 36, 27]);
  await post(page, { type: "bfs-board:seek", position: "end" });
  const last = () => page.evaluate(() => heard.findLast(({ type }) => type === "bfs-board:frame"));
  await expect.poll(last).toMatchObject({ layer: 5, done: true });
});

test("it ignores malformed messages", async ({ page, site }) => {
  const board = await openHost(page, site);
  await post(
    page,
    ...[null, 7, "bfs-board:step", '{"type":"bfs-board:step"}', [], {}, { type: "step" }, { type: ["bfs-board:step"] }],
    ...["mile", "", 1, null, {}].map((grain) => ({ type: "bfs-board:step", grain })),
    ...[undefined, 3, "layer:-1", "layer:x", "", ["end"]].map((position) => ({ type: "bfs-board:seek", position })),
    // Messages arrive in order, so this one shows that the others have been read.
    { type: "bfs-board:step", grain: "move" },
  );
  await expect.poll(() => ticksTold(page)).toEqual([1]);
  await expect(board.alert).toHaveCount(0);
});

test("it ignores a sibling frame", async ({ page, site }) => {
  const board = await openHost(page, site, { html: `${source}<iframe name="sibling" srcdoc="Hello"></iframe>` });
  await page.frame("sibling").evaluate(() => {
    // A script's own message names its frame as the source.
    const script = document.createElement("script");
    script.text = 'parent.frames[0].postMessage({ type: "bfs-board:seek", position: "end" }, "*")';
    document.body.append(script);
  });
  await expect.poll(() => board.element.evaluate(() => heard.length)).toBe(1);
  await post(page, { type: "bfs-board:step" });
  await expect.poll(() => ticksTold(page)).toEqual([9]);
});
