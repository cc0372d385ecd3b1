// Each thing that Share hands out is opened where it would be used.
import { readFileSync, writeFileSync } from "node:fs";
import { installClock, slowWork } from "./clock.mjs";
import { drive, expect, fileUrl, SNAKES, test } from "./support.mjs";

const HOSTILE = `</script></title>"'><img src=x onerror=alert(1)> [a](b) $&`;

async function share(page, form) {
  if (!(await page.locator("dialog").isVisible())) await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("group", { name: "Share as" }).getByRole("button", { name: form }).click();
  return () => page.locator(".copyable textarea").first().inputValue();
}

async function save(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name, exact: true }).click(),
  ]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

async function visit(page, html) {
  const path = test.info().outputPath("host.html");
  writeFileSync(path, `<!doctype html><meta charset="utf-8">${html}`);
  await page.goto(fileUrl(path));
}

test("the choices show in the preview and in the link, which is said to be local", async ({ page, open }) => {
  await open(`${SNAKES}&at=layer:2`);
  const text = await share(page, "Link");
  await expect(page.locator(".local")).toContainText("only on this computer");
  for (const name of ["Code", "Loop", "Read-only"]) await page.getByRole("checkbox", { name }).click();
  await page.getByRole("combobox", { name: "Language" }).selectOption("ko");
  await page.getByRole("combobox", { name: "Theme" }).selectOption("dark");
  await page.getByRole("combobox", { name: "One step" }).selectOption("square");
  const preview = page.locator(".preview bfs-board");
  await expect(preview.locator(".caption")).toContainText("큐에 들어갔습니다");
  await expect(preview.locator(".toolbar, .code")).toHaveCount(0);
  expect(await text()).toMatch(
    /at=layer:2&grain=square&lang=ko&theme=dark&panels=controls\+timeline\+caption\+queue&readonly&loop$/,
  );
});

test("a step in the preview is shared too", async ({ page, open }) => {
  await open();
  const text = await share(page, "Script");
  const preview = drive(page.locator(".preview bfs-board"));
  await preview.press("Move");
  await preview.press("Step");
  expect(await text()).toContain('at="move:1" grain="move"');
  await page.getByRole("combobox", { name: "One step" }).selectOption("layer");
  await preview.press("Step");
  expect(await text()).toContain('at="layer:1">');
});

test("the saved file opens on its board offline, and can be saved again; its title stays text", async ({
  page,
  open,
}) => {
  await open(`${SNAKES}&at=layer:2`);
  await share(page, "File");
  await page.getByRole("textbox", { name: "Title" }).fill(HOSTILE);
  const name = "script-title-img-src-x-onerror-alert-1-a-b.html";
  const path = await save(page, `Save ${name}`);
  const board = await open("", fileUrl(path));
  expect((await board.frame()).frontier).toEqual([8, 9, 10, 11, 98, 13]);
  await expect(page).toHaveTitle(HOSTILE);
  await expect(page.locator("img")).toHaveCount(0);
  await board.press("Step");
  await share(page, "File");
  expect((await (await open("", fileUrl(await save(page, `Save ${name}`)))).frame()).layer).toBe(3);
});

test("the script snippet works beside the saved script", async ({ page, open }) => {
  await open("size=6&walls=1,2&at=layer:1");
  const text = await share(page, "Script");
  await page.getByRole("textbox", { name: "Title" }).fill(HOSTILE);
  await save(page, "Save bfs-board.js");
  await visit(page, await text());
  const board = drive(page.locator("bfs-board"));
  await board.press("Step back");
  await board.press("Step");
  expect((await board.frame()).frontier).toEqual([[2, 1]]);
  expect(await page.evaluate(() => document.body.textContent)).toBe(HOSTILE);
  await expect(page.locator("img, header")).toHaveCount(0);
});

test("the iframe works beside the saved file", async ({ page, open }) => {
  await open("target=7,0&at=layer:2");
  const text = await share(page, "iframe");
  await page.getByRole("textbox", { name: "Title" }).fill(HOSTILE);
  await save(page, "Save bfs-board.html");
  await visit(page, await text());
  await expect(page.locator("iframe")).toHaveAttribute("title", HOSTILE);
  const inside = page.frameLocator("iframe");
  await expect(inside.locator(".caption")).toContainText("9 squares");
  await expect(inside.locator("header, .code")).toHaveCount(0);
});

test("on a phone the iframe grows to hold the code", async ({ page, open }) => {
  await open();
  const text = await share(page, "iframe");
  for (const name of ["Queue", "Code"]) await page.getByRole("checkbox", { name }).check();
  await save(page, "Save bfs-board.html");
  const snippet = await text();
  await page.setViewportSize({ width: 390, height: 720 });
  await visit(page, snippet);
  const root = page.frameLocator("iframe").locator("[part=root]");
  await expect(root.locator(".listing")).toBeVisible();
  await expect.poll(() => root.evaluate((root) => root.scrollHeight - root.clientHeight)).toBe(0);
});

test("on a public host, Markdown links its picture to the live board", async ({ page, open }) => {
  const address = "https://lessons.example/week-3/index.html";
  await page.route(address, (route) => route.fulfill({ path: "dist/index.html" }));
  await open("size=5", address);
  const text = await share(page, "Markdown");
  await page.getByRole("textbox", { name: "Title" }).fill("a]<b>");
  await expect(page.locator(".local")).toHaveCount(0);
  expect(await text()).toBe(
    `[![a\\]\\<b\\>](bfs-board.png)](${address}#v=1&board=knight&size=5&start=0,0&target=4,4&at=layer:0)`,
  );
  expect(readFileSync(await save(page, "Save bfs-board.png"), "latin1").slice(1, 4)).toBe("PNG");
});

test("pictures: a title stays text, captions are optional, and the sheet has every layer", async ({ page, open }) => {
  await open("target=7,0&at=layer:2");
  await share(page, "Picture");
  await page.getByRole("textbox", { name: "Title" }).fill(HOSTILE);
  const read = async (name) =>
    page.evaluate(
      (svg) => {
        const parsed = new DOMParser().parseFromString(svg, "image/svg+xml");
        return {
          strays: parsed.querySelectorAll("parsererror, img, script").length,
          text: parsed.documentElement.textContent,
        };
      },
      readFileSync(await save(page, name), "utf8"),
    );
  expect(await read("SVG")).toEqual({ strays: 0, text: expect.stringContaining(HOSTILE) });
  expect((await read("SVG")).text).toContain("exactly");
  await page.getByLabel("With captions").uncheck();
  expect((await read("SVG")).text).not.toContain("exactly");
  await expect(page.locator(".made img")).toBeVisible();
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await page.getByRole("button", { name: "Print a handout" }).click();
  const sheet = await read("Save bfs-board-layers.svg");
  expect([sheet.strays, sheet.text.match(/Layer \d/g).length]).toEqual([0, 6]);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".handout")).toBeVisible();
  await expect(page.locator("main")).toBeHidden();
  // The printing never ended, and the page must still print as itself later.
  await page.keyboard.press("Escape");
  await expect(page.locator("main")).toBeVisible();
});

test("a GIF shows its progress, and can be cancelled", async ({ page, open }) => {
  await installClock(page);
  await open("size=3000");
  await slowWork(page);
  await share(page, "Picture");
  await page.getByRole("button", { name: "GIF of the run" }).click();
  await expect(page.locator(".output progress")).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.locator(".output progress, .made, .output [role=alert]")).toHaveCount(0);
});

test("with the clipboard blocked, the text is selected for copying by hand", async ({ page, open }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await open();
  const text = await share(page, "Link");
  await page.locator(".copyable").getByRole("button", { name: "Copy" }).click();
  await expect(page.locator(".copyable [role=status]")).toContainText("by hand");
  expect(await page.locator(".copyable textarea").evaluate((box) => box.selectionEnd - box.selectionStart)).toBe(
    (await text()).length,
  );
});
