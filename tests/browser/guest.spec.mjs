// The element leaves its host's page alone: its layout, its memory, its paper and its translator.
import { FAR, test } from "./host.mjs";
import { drive, expect, said, untilInView } from "./support.mjs";

const ALL_PANELS = 'panels="controls timeline caption queue code"';
const KINDS = [
  "",
  'panels=""',
  'size="5x9" readonly',
  'board="snakes" jumps="12-98,95-13" lang="ko" at="layer:2"',
  `${ALL_PANELS} code="java" at="layer:3"`,
  `${ALL_PANELS} board="grid" size="30x40" at="end"`,
  'mistake="stack"',
  'quiz="square"',
  'size="0"',
];

const heights = (page) => page.locator("bfs-board").evaluateAll((all) => all.map((board) => board.offsetHeight));

/** Of the boards whose canvas holds pixels, the indexes. */
const painted = (page) =>
  page
    .locator("bfs-board")
    .evaluateAll((all) =>
      all.flatMap(({ shadowRoot }, index) => (shadowRoot.querySelector("canvas")?.width ? index : [])),
    );

async function visit(element) {
  await element.evaluate((board) => board.scrollIntoView());
  await untilInView({ element }, true);
  await element.evaluate(() => new Promise(requestAnimationFrame));
}

for (const width of [320, 390, 700, 1100]) {
  test(`at ${width} px a board has one height before it wakes, awake, and asleep again`, async ({ page, host }) => {
    await page.setViewportSize({ width, height: 720 });
    await host(`${FAR}${KINDS.map((kind) => `<bfs-board ${kind}>Fallback</bfs-board>`).join("")}${FAR}`);
    await expect(page.locator("bfs-board").last().locator(".placeholder")).toHaveCount(0);
    const [before, awake] = [await heights(page), []];
    for (const element of await page.locator("bfs-board").all()) {
      await visit(element);
      awake.push(await element.evaluate((board) => board.offsetHeight));
    }
    expect(before).toEqual(awake);
    await page.evaluate(() => scrollTo(0, 0));
    await expect.poll(() => painted(page)).toEqual([]);
    expect(await heights(page)).toEqual(awake);
  });
}

test("a smooth scroll to a heading below four boards ends on the heading", async ({ page, host }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const boards = `<bfs-board ${ALL_PANELS}></bfs-board>`.repeat(4);
  await host(
    `<a href="#on">On</a>${FAR}${boards}<h2 id="on">On</h2>${FAR}`,
    "<style>html { scroll-behavior: smooth }</style>",
  );
  const ended = page.evaluate(() => new Promise((resume) => addEventListener("scrollend", () => resume())));
  await page.getByRole("link").click();
  await ended;
  expect(Math.abs((await page.locator("h2").boundingBox()).y)).toBeLessThan(1);
});

test("boards that were scrolled past hold no canvas and no search, return to their step, and print", async ({
  page,
  host,
}) => {
  const watchMemory = `<script>WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...parts) { super(...parts); window.memory = this.exports.memory; } };</script>`;
  const first = await host('<bfs-board size="500" at="layer:3"></bfs-board>'.repeat(24), watchMemory);
  const boards = await page.locator("bfs-board").all();
  await first.click([250, 250]);
  await first.press("Step");
  const { tick } = await first.frame();
  const bytesAfter = async (some) => {
    for (const element of some) await visit(element);
    return page.evaluate(() => memory.buffer.byteLength);
  };
  const [early, late] = [await bytesAfter(boards.slice(0, 8)), await bytesAfter(boards.slice(8))];
  // One board takes 2 MB.
  expect(late - early).toBeLessThan(4_000_000);
  await expect.poll(async () => (await painted(page))[0]).toBeGreaterThan(20);

  await page.evaluate(() =>
    addEventListener("beforeprint", () => {
      const canvases = [...document.querySelectorAll("bfs-board")].map((it) => it.shadowRoot.querySelector("canvas"));
      window.printed = canvases.filter(({ width }) => width > 1000).length;
    }),
  );
  await page.pdf();
  expect(await page.evaluate(() => window.printed)).toBe(24);
  await expect.poll(async () => (await painted(page))[0]).toBeGreaterThan(20);

  await visit(first.element);
  await expect.poll(async () => (await painted(page))[0]).toBe(0);
  expect((await first.frame()).tick).toBe(tick);
  await first.press("Undo");
  expect((await first.problem()).start).toEqual([0, 0]);
});

test("far from the screen, a button still works and a half-made answer is kept", async ({ page, host }) => {
  const plain = await host(`<bfs-board></bfs-board><bfs-board quiz="layer"></bfs-board>${FAR}`);
  const quiz = drive(page.locator("bfs-board").last());
  await visit(quiz.element);
  await quiz.click([1, 2]);
  await page.evaluate(() => scrollTo(0, 5000));
  await expect.poll(() => painted(page)).toEqual([]);
  await plain.element.getByRole("button", { name: "Step", exact: true }).dispatchEvent("click");
  await expect(plain.caption).toContainText("2 squares");
  await visit(quiz.element);
  await quiz.click([2, 1]);
  await quiz.press("Check");
  await expect(quiz.element.locator(".score")).toContainText("1 of 1");
});

for (const format of ["A4", "Letter"]) {
  test(`a board with its queue and code prints on one page of ${format}`, async ({ page, host }) => {
    const margin = { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" };
    for (const more of ['code="python"', 'code="java"', 'board="snakes" code="cpp"', 'mistake="stack"']) {
      await host(`<bfs-board ${ALL_PANELS} at="layer:2" ${more}></bfs-board>`);
      const pdf = await page.pdf({ format, margin });
      expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), more).toHaveLength(1);
    }
  });
}

test("the flags are properties too, and as text they keep the attribute's meaning", async ({ page, host }) => {
  const early =
    '<script>window.early = Object.assign(document.createElement("bfs-board"), { readonly: true })</script>';
  await host('<bfs-board autoplay="false"></bfs-board>', early);
  const seen = await page.locator("bfs-board").evaluate((board) => {
    document.body.append(window.early);
    const afterSetting = (name, value) => [Object.assign(board, { [name]: value })[name], board.getAttribute(name)];
    return [
      [board.autoplay, window.early.getAttribute("readonly")],
      ...[false, true, null, "", "false"].map((value) => afterSetting("autoplay", value)),
      ...[true, "layer:1..end", undefined].map((value) => afterSetting("loop", value)),
    ];
  });
  expect(seen).toEqual([
    [true, ""],
    [false, null],
    [true, ""],
    [false, null],
    [true, ""],
    [true, "false"],
    [true, ""],
    ["layer:1..end", "layer:1..end"],
    [false, null],
  ]);
});

test("a problem that became text is refused, and any other attribute of that name is the host's", async ({
  page,
  host,
}) => {
  const board = await host('<bfs-board problem="[object Object]"></bfs-board><bfs-board problem="3a"></bfs-board>');
  await expect(board.alert).toContainText("Set it as a property");
  await expect(page.getByRole("application")).toHaveCount(1);
  await board.element.evaluate((board) => Object.assign(board, { problem: { size: 5 } }).ready);
  await expect(board.alert).toHaveCount(0);
});

test("after a translator has replaced its text nodes, the sentence and the queue go on", async ({ host }) => {
  const board = await host(`<bfs-board ${ALL_PANELS} at="layer:1"></bfs-board>`);
  await board.element.evaluate(async (board) => {
    await board.ready;
    const [walker, texts] = [document.createTreeWalker(board.shadowRoot, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((text) => text.data.trim() && !text.parentElement.closest("[translate=no]")))
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  });
  await board.press("Step");
  expect(await said(board.caption)).toMatch(/^9 squares are exactly 2 moves/);
  await expect(board.element.locator(".queue summary")).toContainText("9");
  await expect(board.element.locator(".queue-groups > .muted")).toHaveText(/^2\smoves$/);
});

test("a refused board keeps its dark theme", async ({ host }) => {
  const board = await host('<bfs-board size="0" theme="dark"></bfs-board>');
  await board.element.evaluate((board) => board.ready);
  await expect(board.alert).toBeVisible();
  await expect(board.element.locator("[part=root]")).toHaveCSS("background-color", "rgb(20, 24, 31)");
});
