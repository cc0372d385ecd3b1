// Nothing that was made or chosen is lost, and a double tap does one thing.
import { readFile } from "node:fs/promises";
import { installClock, stopClock } from "./clock.mjs";
import { drive, expect, fileUrl, openExamples, paste, SNAKES, test } from "./support.mjs";

// Real scrollbars, which Playwright would hide.
test.use({
  launchOptions: async ({ launchOptions }, use) => use({ ...launchOptions, ignoreDefaultArgs: ["--hide-scrollbars"] }),
});

const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
const blockStorage = (page) =>
  page.addInitScript(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });

for (const storage of ["open", "blocked"]) {
  test(`each kind of board survives a switch and a reload, with its step (storage ${storage})`, async ({
    page,
    open,
  }) => {
    if (storage === "blocked") await blockStorage(page);
    const board = await open("size=9&walls=4,4&at=layer:2");
    await press(page, "Snakes & ladders");
    await board.click(8);
    await board.press("Edit");
    await board.press("Step");
    await expect(page).toHaveURL(/start=8.*at=layer:1/);
    await page.reload();
    await press(page, "Knight");
    expect([(await board.problem()).walls, (await board.frame()).layer]).toEqual([[[4, 4]], 2]);
    await page.goBack();
    await expect.poll(board.problem).toMatchObject({ board: "snakes", start: 8 });
    expect((await board.frame()).layer).toBe(1);
  });
}

test("Back and Undo each undo a switch", async ({ page, open }) => {
  const board = await open("size=9");
  for (const undo of [() => page.goBack(), () => board.press("Undo")]) {
    await press(page, "Snakes & ladders");
    await undo();
    await expect.poll(board.problem).toMatchObject({ size: [9, 9] });
  }
});

test("boards stored in the first format wait behind their tab and behind Undo", async ({ page, open }) => {
  const boards = ["v=1&board=knight&size=5&walls=2,2&at=layer:1", "v=1&board=snakes&size=30&at=layer:2", "size=oops"];
  await page.addInitScript(
    (stored) => {
      if (location.protocol === "http:") localStorage.setItem("bfs-board:1:boards", JSON.stringify(stored));
    },
    { boards },
  );
  const board = await open();
  expect((await board.problem()).size).toEqual([8, 8]);
  await press(page, "Snakes & ladders");
  expect([(await board.problem()).size, (await board.frame()).layer]).toEqual([30, 2]);
  for (let undos = 0; undos < 3; undos++) await board.press("Undo");
  expect((await board.problem()).walls).toEqual([[2, 2]]);
});

test("an embedded board stores nothing", async ({ page, open }) => {
  const board = await open("embed");
  await board.click([3, 3]);
  await board.press("Step");
  expect(await page.evaluate(() => [localStorage.length, sessionStorage.length, history.state])).toEqual([0, 0, null]);
});

test("leafing through cases keeps within Safari's ration, and a later edit reaches the address", async ({
  page,
  open,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await installClock(page);
  const board = await open();
  await paste(page, `200\n${Array.from({ length: 200 }, (_, n) => `${n + 8}\n0 0\n7 0\n`).join("")}`);
  const next = page.getByRole("button", { name: "Next case" });
  await next.waitFor();
  await stopClock(page);
  await page.evaluate(() => {
    window.writes = 0;
    for (const how of ["pushState", "replaceState"]) {
      const write = history[how].bind(history);
      history[how] = (...given) => ++window.writes && write(...given);
    }
  });
  for (let burst = 0; burst < 15; burst++) {
    await next.evaluate(async (button) => {
      for (let turn = 0; turn < 10; turn++) await button.click();
    });
    await page.clock.runFor(1500);
  }
  await board.element.evaluate((board) => {
    board.problem = { size: 12, start: [3, 3] };
  });
  await page.clock.runFor(1000);
  await expect(page).toHaveURL(/start=3,3/);
  expect(await page.evaluate(() => window.writes)).toBeLessThan(100);
});

test("Back returns from a board where the mistake fails", async ({ page, open }) => {
  const board = await open(`${SNAKES}&mistake=avoid-snakes&at=end`);
  const before = await board.problem();
  await board.click(40);
  await board.press("Show a board where it fails");
  expect(await board.problem()).not.toEqual(before);
  await page.goBack();
  await expect.poll(board.problem).toEqual(before);
});

test("No target gives the target back, also where the corner is a wall", async ({ page, open }) => {
  for (const [link, target] of [
    ["target=2,5", [2, 5]],
    ["target=none&walls=7,7", [7, 6]],
  ]) {
    const board = await open(link);
    await board.element.locator(".edit").click();
    await page.getByLabel("No target").check();
    await page.getByLabel("No target").uncheck();
    expect((await board.problem()).target).toEqual(target);
  }
});

test("Make a maze keeps the target, Back undoes it, and Clear the walls keeps the focus", async ({ page, open }) => {
  const board = await open("size=9&target=2,6");
  await board.element.locator(".edit").click();
  await expect(board.element.getByText("This sets the leap to 0,1.")).toBeVisible();
  await board.press("Make a maze");
  expect((await board.problem()).target).toEqual([2, 6]);
  await board.press("Clear the walls");
  await expect(board.element.locator(".drawer :focus")).toHaveCount(1);
  await page.goBack();
  await expect.poll(async () => (await board.problem()).walls.length).toBeGreaterThan(0);
  await page.goBack();
  await expect.poll(board.problem).toMatchObject({ leap: [1, 2], walls: [] });
});

test("a new example opens unzoomed", async ({ page, open }) => {
  const board = await open("size=300");
  const width = () => board.element.evaluate((board) => board.squareRect([0, 0]).width);
  const fitted = await width();
  await board.press("Zoom in");
  await openExamples(page);
  await page.getByRole("button", { name: /The octagon/ }).click();
  // Its question leaves the board a little more room, and the zoom would have doubled that.
  await expect.poll(width).toBeLessThan(fitted * 1.5);
});

test("no hairline crosses a maze", async ({ page, open }) => {
  for (const height of [690, 705, 720, 735]) {
    await page.setViewportSize({ width: 1280, height });
    const board = await open("size=30x40&leap=0,1&walls=1,1");
    const gaps = () =>
      board.element.evaluate((board) => {
        const canvas = board.shadowRoot.querySelector("canvas");
        const box = canvas.getBoundingClientRect();
        const [top, bottom] = [board.squareRect([0, 20]), board.squareRect([29, 20])];
        const [x, y] = [top.x + top.width / 2 - box.x, top.y - box.y + 2];
        const { data } = canvas.getContext("2d").getImageData(x, y, 1, bottom.y - top.y);
        return data.filter((alpha, at) => at % 4 === 3 && alpha < 255).length;
      });
    await expect.poll(gaps).toBe(0);
  }
});

test.describe("choices", () => {
  test("pressing Share's scrollbar leaves it open, and closing it keeps what was chosen", async ({ page, open }) => {
    await page.setViewportSize({ width: 1366, height: 520 });
    await open();
    await press(page, "Share");
    await page.getByLabel("Read-only").check();
    await page.getByLabel("Title").fill("Week 3");
    const dialog = page.getByRole("dialog");
    expect(await dialog.evaluate((dialog) => dialog.offsetWidth - dialog.clientWidth)).toBeGreaterThan(8);
    const { x, y, width } = await dialog.boundingBox();
    await page.mouse.click(x + width - 8, y + 200);
    await expect(dialog).toBeVisible();
    await page.mouse.click(5, 300);
    await expect(dialog).toBeHidden();
    await press(page, "Share");
    await expect(page.getByLabel("Read-only")).toBeChecked();
    await expect(page.getByLabel("Title")).toHaveValue("Week 3");
  });

  test("trying Autoplay leaves the shared step, and the speed is shared and reloaded", async ({ page, open }) => {
    await installClock(page);
    const board = await open("at=layer:1");
    await board.element.getByLabel("Speed").selectOption("4");
    await expect(page).toHaveURL(/speed=4/);
    await page.reload();
    await expect(board.element.getByLabel("Speed")).toHaveValue("4");
    await press(page, "Share");
    await press(page, "Script");
    await page.getByLabel("Autoplay").check();
    await page.clock.runFor(5000);
    await expect.poll(drive(page.locator(".preview bfs-board")).frame).toMatchObject({ done: true });
    await page.getByLabel("Autoplay").uncheck();
    await expect(page.getByRole("textbox", { name: "Script" })).toHaveValue(/ at="layer:1" speed="4"/);
  });

  test("a saved file keeps its title when it is shared again", async ({ page, open }, { outputDir }) => {
    await open();
    await press(page, "Share");
    await page.getByLabel("Title").fill('Week "3"');
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save Week-3.html")]);
    await download.saveAs(`${outputDir}/saved.html`);
    expect(await readFile(`${outputDir}/saved.html`, "utf8")).toContain("<title>Week &quot;3&quot;</title>");
    await open("", fileUrl(`${outputDir}/saved.html`));
    await press(page, "Share");
    await expect(page.getByLabel("Title")).toHaveValue('Week "3"');
  });

  test("the language outlasts Back and a reload", async ({ page, open }) => {
    const board = await open("size=9&lang=en");
    await press(page, "Snakes & ladders");
    await press(page, "한국어");
    await page.goBack();
    await expect.poll(board.problem).toMatchObject({ size: [9, 9] });
    await expect(page).toHaveURL(/lang=ko/);
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  });
});

test.describe("a double tap", () => {
  test("on Check shows the explanation, and on Next question leaves that one unanswered", async ({ open }) => {
    const board = await open("quiz=layer");
    const twice = (name) => board.element.getByRole("button", { name }).dblclick({ position: { x: 12, y: 12 } });
    await twice("Check");
    await expect(board.caption).toContainText("Not quite");
    await twice("Next question");
    await expect(board.caption).toContainText("Which squares");
    await expect(board.element.locator(".score")).toHaveText("0 of 1 right");
  });

  test("on an example moves no marker, and on Step steps twice", async ({ page, open }) => {
    const board = await open();
    await openExamples(page);
    await page.getByRole("button", { name: /Down the side/ }).dblclick({ position: { x: 120, y: 120 } });
    await board.press("Edit");
    await board.element.getByRole("button", { name: "Step", exact: true }).dblclick();
    expect([(await board.problem()).start, (await board.frame()).layer]).toEqual([[0, 0], 2]);
  });
});
