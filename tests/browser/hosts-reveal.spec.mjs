// reveal.js with the plugin, worked as a presenter would.
import { installClock, stopClock } from "./clock.mjs";
import { readyBoard, recipe, test } from "./recipes.mjs";
import { drive, expect, fileUrl } from "./support.mjs";

const source = recipe("reveal.js").files["index.html"];
const KNIGHT = /<bfs-board size.*<\/bfs-board>/;
const RUN = ["1 layer 1", "1 layer 2", "1 layer 3", "1 layer 4", "1 layer 5", "1 end"];

function writeDeck(site, html) {
  site.write({ "index.html": html });
  site.copy("node_modules/reveal.js/dist", "reveal.js/dist");
  site.copy("dist/bfs-board.js", "bfs-board.js");
}

/** The recipe with one of reveal.js's own plugins listed first. */
const withPlugin = (file, name) =>
  source
    .replace("<script>", `<script src="reveal.js/dist/plugin/${file}"></script><script>`)
    .replace("plugins: [", `plugins: [${name}, `);

async function openDeck(page, site, address = "#/1", html = source) {
  writeDeck(site, html);
  await page.goto(fileUrl(site.path("index.html")) + address);
  await page.locator(".reveal.ready").waitFor();
  return drive(page.locator("bfs-board").first());
}

/** The slide's number, where each of its boards stands, and whether its remark shows. */
const place = (page) =>
  page.evaluate(() => {
    const slide = Reveal.getCurrentSlide();
    const frames = [...slide.querySelectorAll("bfs-board")].map((board) => board.frame);
    const boards = frames.map((frame) => (!frame ? "refused" : frame.done ? "end" : `layer ${frame.layer}`));
    return [Reveal.getIndices().h, ...boards, ...(slide.querySelector("p.visible") ? ["remark"] : [])].join(" ");
  });

async function expectWalk(page, key, places) {
  for (const expected of places) {
    await page.keyboard.press(key);
    await expect.poll(() => place(page)).toBe(expected);
  }
}

/** A trial click waits until the slide has stopped moving. */
const atRest = (board) => board.surface.click({ trial: true });

for (const [next, previous] of [
  ["ArrowRight", "ArrowLeft"],
  ["Space", "Shift+Space"],
  ["PageDown", "PageUp"],
]) {
  test(`${next} and ${previous} walk the layers and move on, also after each click`, async ({ page, site }) => {
    const board = await openDeck(page, site, "");
    const places = ["0", "1 layer 0", ...RUN, "1 end remark", "2 layer 1", "2 layer 2", "2 layer 3", "2 end", "3"];
    await expectWalk(page, next, places.slice(1));
    await expectWalk(page, previous, places.toReversed().slice(1));

    await expectWalk(page, next, ["1 layer 0"]);
    await board.press("Step");
    await expectWalk(page, next, ["1 layer 2"]);
    await board.press("To end");
    await expectWalk(page, next, ["1 end remark", "2 layer 1"]);
    await expectWalk(page, previous, ["1 end remark"]);
    await board.press("To start");
    await expectWalk(page, previous, ["0"]);
  });
}

test("the on-screen arrows step the board", async ({ page, site }) => {
  await openDeck(page, site);
  await page.getByRole("button", { name: "next slide" }).click();
  await page.getByRole("button", { name: "next slide" }).click();
  expect(await place(page)).toBe("1 layer 2");
  await page.getByRole("button", { name: "previous slide" }).click();
  expect(await place(page)).toBe("1 layer 1");
});

for (const [width, height] of [
  [640, 480],
  [1920, 1200],
]) {
  test(`clicks land right on a slide that was hidden, and is scaled to ${width} px`, async ({ page, site }) => {
    await page.setViewportSize({ width, height });
    const board = await openDeck(page, site, "#/3", source.replace("hash: true", "hash: true, viewDistance: 1"));
    await expect(board.element).toBeHidden();
    await page.evaluate(() => Reveal.slide(1, 0, -1));
    await readyBoard(board.element);
    await atRest(board);
    expect(Math.abs((await page.evaluate(() => Reveal.getScale())) - 1)).toBeGreaterThan(0.3);
    // Measured on the canvas, so that an error shared with squareRect cannot hide.
    const box = await board.surface.locator("canvas").first().boundingBox();
    const [x, y, side] = [box.x + box.width / 2, box.y + box.height / 2, Math.min(box.width, box.height)];
    await page.mouse.click(x + side * 0.43, y - side * 0.43);
    await board.click([6, 1]);
    expect(await board.problem()).toMatchObject({ start: [0, 7], target: [6, 1] });
  });
}

test("after an edit the steps are those of the new problem, before the remark", async ({ page, site }) => {
  const board = await openDeck(page, site);
  await atRest(board);
  await board.click([5, 1]);
  await expectWalk(page, "ArrowRight", ["1 layer 1", "1 end", "1 end remark", "2 layer 1"]);
});

test("a jump to a slide finds its board at the start or the end, by where it comes from", async ({ page, site }) => {
  await openDeck(page, site);
  await expectWalk(page, "ArrowRight", RUN.slice(0, 2));
  await expectWalk(page, "Home", ["0"]);
  await expectWalk(page, "ArrowRight", ["1 layer 0"]);
  await expectWalk(page, "End", ["3"]);
  await expectWalk(page, "ArrowLeft", ["2 end"]);
});

test("a link to a fragment opens on its layer", async ({ page, site }) => {
  await openDeck(page, site, "#/1/0/2");
  expect(await place(page)).toBe("1 layer 3");
});

test("the board's own Play runs to the end, and the deck goes on from there", async ({ page, site }) => {
  await installClock(page);
  const board = await openDeck(page, site, "#/1", source.replace('size="8"', 'size="8" speed="20"'));
  await stopClock(page);
  await board.press("Play");
  await page.clock.runFor(1000);
  await expect.poll(() => place(page)).toBe("1 end");
  await expectWalk(page, "Space", ["1 end remark"]);
});

test("a board that is worked by keyboard keeps its arrows", async ({ page, site }) => {
  const board = await openDeck(page, site);
  await page.keyboard.press("Tab");
  await board.surface.focus();
  for (const key of ["Enter", "ArrowRight", "ArrowDown", "Space"]) await page.keyboard.press(key);
  expect((await board.problem()).start).toEqual([1, 1]);
  await page.keyboard.press("End");
  await expectWalk(page, "PageDown", ["1 end remark", "2 layer 1"]);
  await expectWalk(page, "ArrowRight", ["2 layer 2"]);
});

test("boards step in turn, but for a quiz, one that opts out and a refused one", async ({ page, site }) => {
  const attributes = ["quiz", "data-no-steps", 'leap="0,0"', "", 'mistake="stack"'];
  const boards = attributes.map((more) => `<bfs-board target="1,2" ${more}></bfs-board>`);
  await openDeck(page, site, "#/1", source.replace(KNIGHT, boards.join("")));
  const moving = ["layer 1 layer 0", "end layer 0", "end layer 1", "end end", "end end remark"];
  const places = moving.map((rest) => `1 layer 0 layer 0 refused ${rest}`);
  await expectWalk(page, "ArrowRight", places);
});

test("a long run is cut short at its hundredth step", async ({ page, site }) => {
  await openDeck(page, site, "#/1/0/98", source.replace(KNIGHT, '<bfs-board size="300"></bfs-board>'));
  expect(await place(page)).toBe("1 layer 99");
  await expectWalk(page, "ArrowRight", ["1 end", "1 end remark"]);
});

test("the PDF view has a page for each step", async ({ page, site }) => {
  await openDeck(page, site, "?print-pdf");
  const boards = page.locator(".pdf-page bfs-board[size]");
  const layers = () => boards.evaluateAll((boards) => boards.map((board) => board.frame?.layer));
  await expect.poll(layers).toEqual([0, 1, 2, 3, 4, 5, 5, 5]);
});

test("a slide written in Markdown gets its steps", async ({ page, site }) => {
  const slide =
    "<section data-markdown><textarea data-template>## Knight\n\n<bfs-board></bfs-board></textarea></section>";
  await openDeck(page, site, "", withPlugin("markdown.js", "RevealMarkdown").replace("<section>", `${slide}<section>`));
  await expectWalk(page, "ArrowRight", ["0 layer 1", "0 layer 2"]);
});

test("keys in the speaker view step the audience's board", async ({ page, site }) => {
  writeDeck(site, withPlugin("notes.js", "RevealNotes"));
  await page.goto(`${await site.serve()}#/1`);
  await page.locator(".reveal.ready").waitFor();
  const [speaker] = await Promise.all([page.waitForEvent("popup"), page.keyboard.press("s")]);
  await speaker.frameLocator("#current-slide iframe").locator(".reveal.ready").waitFor();
  await speaker.keyboard.press("ArrowRight");
  await expect.poll(() => place(page)).toBe("1 layer 1");
});

test("the presenter's keys step by the grain that was chosen, from where the board stands", async ({ page, site }) => {
  const board = await openDeck(page, site);
  await expectWalk(page, "ArrowRight", RUN.slice(0, 3));
  const { tick } = await board.frame();
  await board.press("Move");
  for (const [key, offset] of [
    ["ArrowRight", 1],
    ["PageDown", 2],
    ["ArrowLeft", 1],
    ["ArrowLeft", 0],
    ["ArrowLeft", -1],
  ]) {
    await page.keyboard.press(key);
    await expect.poll(async () => (await board.frame()).tick).toBe(tick + offset);
  }
  await board.press("Layer");
  await expectWalk(page, "ArrowRight", [...RUN.slice(2), "1 end remark"]);
});

test("after the speed menu, the arrows step the board and leave the speed", async ({ page, site }) => {
  const board = await openDeck(page, site);
  const speed = board.element.getByRole("combobox", { name: "Speed" });
  await speed.click();
  await page.keyboard.press("Escape");
  await expect(speed).toBeFocused();
  await expectWalk(page, "ArrowRight", RUN.slice(0, 2));
  await expect(speed).toHaveValue("1");
});

test("the keys reach depth-first search's later steps, and a note between two steps", async ({ page, site }) => {
  const positions = async (attributes, count) => {
    await page.goto("about:blank");
    const board = await openDeck(page, site, "#/1", source.replace(KNIGHT, `<bfs-board ${attributes}></bfs-board>`));
    const reached = [];
    for (let press = 0; press < count; press++) {
      await page.keyboard.press("ArrowRight");
      reached.push(await board.element.evaluate((element) => element.ready.then(() => element.position)));
    }
    return reached;
  };
  const moves = await positions('target="1,2" versus="dfs" grain="move"', 24);
  expect(moves.slice(-3)).toEqual(["move:22", "move:23", "move:24"]);
  expect(await positions(`notes='[{"at":"move:3","text":"Here"}]'`, 2)).toEqual(["move:3", "layer:1"]);
});
