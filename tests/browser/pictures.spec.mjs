// A saved picture shows what its preview shows, and says what it leaves out.
import { readFileSync } from "node:fs";
import { drive, expect, test } from "./support.mjs";

async function sharePicture(page) {
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("group", { name: "Share as" }).getByRole("button", { name: "Picture" }).click();
}

/** The lines of text in the SVG that a button saves, each with whether it lies inside the picture. */
async function savedLines(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name, exact: true }).click(),
  ]);
  const read = (svg) => {
    const holder = document.body.appendChild(Object.assign(document.createElement("div"), { innerHTML: svg }));
    const paper = holder.querySelector("svg").getBoundingClientRect();
    const lines = [...holder.querySelectorAll("text")].map((line) => {
      const { right, bottom } = line.getBoundingClientRect();
      return { text: line.textContent.replace(/\s/g, " "), isInside: right <= paper.right && bottom <= paper.bottom };
    });
    holder.remove();
    return lines;
  };
  return page.evaluate(read, readFileSync(await download.path(), "utf8"));
}

/** All the texts that are drawn while a board makes its GIF. */
function textsOfGif({ element }) {
  return element.evaluate(async (board) => {
    const texts = new Set();
    const { prototype } = CanvasRenderingContext2D;
    const { fillText } = prototype;
    prototype.fillText = function (text, ...place) {
      if (!this.canvas.isConnected) texts.add(text);
      fillText.call(this, text, ...place);
    };
    await board.export("gif");
    return [...texts].join("\n");
  });
}

test("a picture has the zoom of the board that was shared", async ({ page, open }) => {
  const board = await open("size=300&start=150,150&at=layer:3");
  await board.press("Follow the search");
  await expect
    .poll(() => board.element.evaluate((element) => element.squareRect([150, 150]).width))
    .toBeGreaterThan(27);
  await sharePicture(page);
  const texts = (await savedLines(page, "SVG")).map(({ text }) => text);
  expect(texts.filter((text) => text === "1")).toHaveLength(8);
  await drive(page.locator(".preview bfs-board")).press("Fit the board");
  await expect(page.locator(".made")).toHaveCount(0);
  expect((await savedLines(page, "SVG")).filter(({ text }) => text === "1")).toHaveLength(0);
});

test("a comparison's picture names the mistake and both boards", async ({ page, open }) => {
  await open("size=8&mistake=late-mark&at=layer:1");
  await sharePicture(page);
  expect((await savedLines(page, "SVG")).slice(0, 3).map(({ text }) => text)).toEqual([
    "Mistake: Marking at dequeue",
    "Right · 3 enqueued · 2 waiting",
    "Mistaken · 3 enqueued · 2 waiting",
  ]);
});

test("a question's picture has the marks that it speaks of", async ({ open }) => {
  const shapes = async (fragment) => {
    const board = await open(fragment);
    return board.element.evaluate(
      async (element) => (await (await element.export("svg")).text()).split("<circle").length,
    );
  };
  expect(await shapes("size=8&quiz=square&at=layer:1")).toBeGreaterThan(await shapes("size=8&at=layer:1"));
});

test("a GIF says how many steps it leaves out, if any", async ({ open }) => {
  // A corridor has a layer for each square, and the end is a step too.
  expect(await textsOfGif(await open("board=grid&size=1x60"))).toContain("Only 40 of the 61 steps are shown");
  expect(await textsOfGif(await open("board=grid&size=1x3"))).not.toContain("Only");
});

test("a picture is withdrawn when the preview or the title changes", async ({ page, open }) => {
  await open();
  await sharePicture(page);
  const made = page.locator(".made img");
  await savedLines(page, "SVG");
  await expect(made).toBeVisible();
  await drive(page.locator(".preview bfs-board")).press("Step");
  await expect(made).toHaveCount(0);
  await savedLines(page, "SVG");
  await page.getByRole("textbox", { name: "Title" }).fill("Week 3");
  await expect(made).toHaveCount(0);
});

test("a handout keeps a long title whole, explains the ring, and says that it skips layers", async ({ page, open }) => {
  const title = `${"Breadth-first search, week three ".repeat(5)}${"너비우선탐색".repeat(12)}`;
  await open("size=30");
  await sharePicture(page);
  await page.getByRole("textbox", { name: "Title" }).fill(title);
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await page.getByRole("button", { name: "Print a handout" }).click();
  const lines = await savedLines(page, "Save bfs-board-layers.svg");
  const all = lines.map(({ text }) => text).join("");
  expect(lines.filter(({ isInside }) => !isInside)).toEqual([]);
  expect(all.replaceAll(" ", "")).toContain(title.replaceAll(" ", ""));
  expect(all).toContain("next layer");
  expect(all).toMatch(/Only 12 of the 22 ?steps/);
});
