// <bfs-board> in somebody else's page.
import { installClock, stopClock } from "./clock.mjs";
import { FAR, test } from "./host.mjs";
import { expect, untilInView } from "./support.mjs";

test("its members answer as the stepping API does, and its events reach the document", async ({ page, host }) => {
  await host('<div id="outer"></div>');
  const seen = await page.evaluate(async () => {
    const events = [];
    for (const type of ["bfs-frame", "bfs-problem", "bfs-error"])
      document.addEventListener(type, ({ detail }) => events.push([type, detail]));
    const board = document.createElement("bfs-board");
    const before = board.frame;
    for (const [name, value] of Object.entries({ size: "5x6", at: "layer:1", grain: "move" }))
      board.setAttribute(name, value);
    document.querySelector("#outer").attachShadow({ mode: "open" }).append(board);
    await board.ready;
    const ticks = [board.frame, board.step(), board.step("layer"), board.back(), board.seek("end")].map(
      ({ tick }) => tick,
    );
    const [problem, { distance }] = [board.problem, board.result()];
    board.problem = { size: 99999 };
    await board.ready;
    return { before, ticks, problem, distance, kept: board.problem, events, attributes: board.getAttributeNames() };
  });
  expect(seen.before).toBeNull();
  expect(seen.ticks.slice(0, 4)).toEqual([9, 10, 27, 26]);
  expect(seen.problem).toEqual({
    board: "knight",
    size: [5, 6],
    start: [0, 0],
    target: [4, 5],
    leap: [1, 2],
    walls: [],
  });
  expect([seen.distance, seen.kept, seen.attributes]).toEqual([3, seen.problem, ["size", "at", "grain"]]);
  expect(seen.events).toContainEqual(["bfs-problem", seen.problem]);
  expect(seen.events).toContainEqual(["bfs-frame", { tick: 27, layer: 2, done: false }]);
  expect(seen.events.at(-1)).toEqual([
    "bfs-error",
    { code: "out-of-range", message: expect.stringContaining("99999") },
  ]);
});

test("attributes that change together are checked together, and a refusal changes nothing", async ({ host }) => {
  const board = await host('<bfs-board at="layer:1"></bfs-board>');
  const set = (attributes) =>
    board.element.evaluate(async (board, attributes) => {
      for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, value);
      await board.ready;
      return [board.problem.size[0], board.frame.layer];
    }, attributes);
  expect(await set({ target: "15,15", size: "16" })).toEqual([16, 1]);
  expect(await set({ size: "4", at: "layer:2" })).toEqual([16, 1]);
  await expect(board.alert).toContainText("15,15");
  expect(await set({ size: "20" })).toEqual([20, 2]);
  await board.press("Step");
  expect(await set({ theme: "dark" })).toEqual([20, 3]);
});

test("twenty boards and two scripts start wasm once, and a bad board harms no other", async ({ page, host }) => {
  const count = `<script>window.instances = 0; WebAssembly.Instance = new Proxy(WebAssembly.Instance,
    { construct: (made, parts) => (instances++, new made(...parts)) });</script>`;
  await host(
    `<bfs-board size="NaN">Fallback</bfs-board><script src="bfs-board.js"></script>${"<bfs-board></bfs-board>".repeat(19)}`,
    count,
  );
  const layers = await page.locator("bfs-board").evaluateAll(async (boards) => {
    await Promise.all(boards.map((board) => board.ready));
    return boards.map((board) => board.frame && board.step().layer);
  });
  expect(layers).toEqual([null, ...Array(19).fill(1)]);
  expect(await page.evaluate(() => window.instances)).toBe(1);
  await expect(page.getByRole("alert")).toContainText('"NaN"');
  await expect(page.getByText("Fallback")).toBeVisible();
});

test("far from the screen it does nothing, and shows its children, until it is near, asked or printed", async ({
  page,
  host,
}) => {
  await host(`<bfs-board></bfs-board>${`${FAR}<bfs-board at="layer:2"><p>Wait</p></bfs-board>`.repeat(3)}`);
  const boards = page.locator("bfs-board");
  const awake = () => boards.evaluateAll((boards) => boards.map((board) => board.frame !== null));
  await expect.poll(awake).toEqual([true, false, false, false]);
  await expect(boards.nth(1).getByText("Wait")).toBeVisible();
  await boards.nth(1).scrollIntoViewIfNeeded();
  await boards.nth(2).evaluate((board) => board.pause());
  await expect.poll(awake).toEqual([true, true, true, false]);
  await expect(boards.nth(1).getByText("Wait")).toBeHidden();
  // Paper gets what is drawn by the time that the printing begins.
  await page.evaluate(() =>
    addEventListener("beforeprint", () =>
      Object.assign(window, { width: document.body.lastChild.shadowRoot.querySelector("canvas").width }),
    ),
  );
  await page.pdf();
  expect(await awake()).toEqual([true, true, true, true]);
  expect(await page.evaluate(() => window.width)).toBeGreaterThan(1000);
});

test("it keeps its place when moved, hidden, or removed and put back", async ({ page, host }) => {
  const board = await host('<bfs-board></bfs-board><div id="other" hidden></div>');
  await board.click([3, 3]);
  await board.press("Step");
  const removedFrame = await board.element.evaluate(async (board) => {
    document.querySelector("#other").append(board);
    await new Promise(requestAnimationFrame);
    board.remove();
    await new Promise((resume) => setTimeout(resume));
    const canvases = board.shadowRoot.querySelectorAll("canvas").length;
    document.querySelector("#other").append(board);
    return canvases;
  });
  expect(removedFrame).toBe(0);
  await page.locator("#other").evaluate((other) => other.removeAttribute("hidden"));
  await board.press("Step");
  expect(await board.frame()).toMatchObject({ layer: 2, visited: 1 + 8 + 26 });
  await board.click([0, 1]);
  expect(await board.problem()).toMatchObject({ start: [3, 3], target: [0, 1] });
});

test("it takes keys only while focused, and leaves the host's wheel, address, focus and scroll alone", async ({
  page,
  host,
}) => {
  const board = await host(`<input autofocus><bfs-board size="300"></bfs-board>${FAR}`);
  await page.evaluate(() => {
    window.keys = [];
    document.addEventListener("keydown", ({ key }) => window.keys.push(key));
  });
  await board.seek("layer:1");
  await expect(page.locator("input").first()).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await board.press("Step");
  for (const key of ["ArrowRight", "x"]) await page.keyboard.press(key);
  expect((await board.frame()).layer).toBe(3);
  expect(await page.evaluate(() => [window.keys, location.hash, scrollY])).toEqual([["ArrowRight", "x"], "", 0]);
  await board.hover([100, 100]);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(100);
});

test("it follows the nearest language, and is themed by properties and parts alone", async ({ page, host }) => {
  const style = `<style>section { color: red; font-size: 40px; text-transform: uppercase } button { display: none }
    bfs-board::part(caption) { font-size: 21px }</style>`;
  const board = await host(
    '<section lang="ko-KR"><bfs-board at="layer:1"></bfs-board><p class="caption row">Host</p></section>',
    style,
  );
  await expect(board.caption).toContainText("닿는 칸");
  await expect(board.caption).toHaveCSS("font-size", "21px");
  await expect(board.caption).toHaveCSS("text-transform", "none");
  await expect(page.getByText("Host")).toHaveCSS("display", "block");
  await page.locator("section").evaluate((section) => {
    section.lang = "fr";
  });
  await expect(board.caption).toContainText("exactly");
  await board.element.evaluate((board) => board.style.setProperty("--bfs-queue", "rgb(0 0 255)"));
  const hasBlue = (canvas) =>
    new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer).includes(
      0xffff0000,
    );
  await expect.poll(() => board.element.locator("canvas").evaluate(hasBlue)).toBe(true);
});

test("it fits any box from 280 px up", async ({ page, host }) => {
  const kinds = [
    'panels="controls timeline caption queue code" code="java"',
    'board="snakes" lang="ko"',
    'mistake="stack"',
    'quiz="distance"',
  ];
  const widths = [280, 400, 600, 800];
  await host(
    widths
      .flatMap((width) => kinds.map((kind) => `<bfs-board style="width: ${width}px" ${kind}></bfs-board>`))
      .join(""),
  );
  const overflows = await page.locator("bfs-board").evaluateAll(async (boards) => {
    await Promise.all(boards.map((board) => board.ready));
    await new Promise(requestAnimationFrame);
    return boards.flatMap((board) => {
      const { right } = board.getBoundingClientRect();
      const parts = [...board.shadowRoot.querySelectorAll("button, select, input, p, canvas, .listing")];
      return parts
        .filter((part) => part.getBoundingClientRect().right > right)
        .map((part) => `${board.style.width} ${part.outerHTML}`);
    });
  });
  expect(overflows).toEqual([]);
});

test("a range loops by itself, and rests off screen", async ({ page, host }) => {
  const record =
    "<script>window.layers = []; addEventListener('bfs-frame', (event) => layers.push(event.detail.layer))</script>";
  await installClock(page);
  await stopClock(page);
  const board = await host(`<bfs-board autoplay loop="layer:1..layer:3" speed="10"></bfs-board>${FAR}`, record);
  await untilInView(board, true);
  await page.clock.runFor(1500);
  await expect.poll(() => page.evaluate(() => window.layers.filter((layer) => layer === 1).length)).toBeGreaterThan(2);
  expect(await page.evaluate(() => [...new Set(window.layers)].sort())).toEqual([1, 2, 3]);
  await page.evaluate(() => scrollTo(0, 4000));
  await untilInView(board, false);
  await page.clock.runFor(1000);
  await page.evaluate(() => {
    window.asked = 0;
    window.requestAnimationFrame = () => window.asked++;
  });
  await page.clock.runFor(1000);
  const framesAskedFor = await page.evaluate(() => window.asked);
  expect(framesAskedFor).toBe(0);
});

test("it exports SVG, PNG and GIF of sane size, also of a large board and outside the document", async ({
  page,
  host,
}) => {
  await host("");
  const files = await page.evaluate(async () => {
    const files = [];
    for (const problem of [
      { target: [7, 0] },
      {
        board: "snakes",
        jumps: [
          [12, 98],
          [95, 13],
        ],
      },
      { size: 1000 },
    ]) {
      const board = Object.assign(document.createElement("bfs-board"), { problem });
      board.seek("layer:2");
      for (const format of ["svg", "png", "gif"]) {
        const blob = await board.export(format);
        const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
        await image.decode();
        const frames = format === "gif" ? new ImageDecoder({ data: await blob.arrayBuffer(), type: blob.type }) : null;
        await frames?.tracks.ready;
        const { frameCount, repetitionCount } = frames?.tracks.selectedTrack ?? {};
        files.push({ type: blob.type, size: blob.size, width: image.width, frameCount, repetitionCount });
      }
    }
    return files;
  });
  expect(files.slice(0, 3).map(({ type }) => type)).toEqual(["image/svg+xml", "image/png", "image/gif"]);
  expect(files[2]).toMatchObject({ frameCount: 7, repetitionCount: Infinity });
  expect(files.filter(({ size, width }) => size > 1_000_000 || width < 500)).toEqual([]);
});
