// The main job: click a start and a target, and step.
import { installClock, stopClock } from "./clock.mjs";
import { expect, fileUrl, openExamples, SNAKES, said, test } from "./support.mjs";

for (const [place, address] of [
  ["a server", "/index.html"],
  ["a file", fileUrl("dist/index.html")],
]) {
  test(`from ${place}, clicks and steps solve the three samples with no request`, async ({ page, open }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    const board = await open("start=3,3&target=4,4", address);
    await board.click([0, 0]);
    await board.click([7, 0]);
    const sizes = [];
    for (let layer = 0; layer < 5; layer++) {
      sizes.push((await board.frame()).frontier.length);
      await board.press("Step");
    }
    expect(sizes).toEqual([1, 2, 9, 20, 21]);
    await board.press("To end");
    expect(await said(board.caption)).toMatch(/reached in 5 moves.* \d+ shortest paths/);

    await openExamples(page);
    await page.getByRole("button", { name: "One good ladder" }).click();
    await board.press("Edit");
    await board.press("To end");
    expect(await said(board.caption)).toContain("reached in 3 rolls");
    expect(await said(board.detail)).toBe("Path: 1 → 6 (roll 5) → 98 (roll 6, ladder at 12) → 100 (roll 2)");

    await page.getByRole("button", { name: "Knight", exact: true }).click();
    await board.element.locator(".edit").click();
    await board.press("300");
    await board.element.getByLabel("Target", { exact: true }).fill("299,299");
    await page.keyboard.press("Enter");
    await board.press("Close");
    // The knight's search was left at its end, and stays there through these edits.
    await expect.poll(() => said(board.caption)).toMatch(/reached in 200 moves.*10[⁰¹²³⁴-⁹]+ shortest paths/);
    expect(requests.filter((url) => !/^data:|index\.html/.test(url))).toEqual([]);
  });
}

test("the switch shows and chooses what the next click sets", async ({ open }) => {
  const board = await open();
  await board.press("Edit");
  const pressed = board.element.locator(".toolbar > .choice [aria-pressed=true]");
  await board.click([2, 2]);
  await expect(pressed).toHaveText("Target");
  await board.press("Start");
  await board.click([3, 3]);
  expect(await board.problem()).toMatchObject({ start: [3, 3], target: [7, 0] });
});

test("a change rewinds, unless the search stood at its end", async ({ open }) => {
  const board = await open("target=7,0&at=layer:2");
  await board.drag([0, 0], [1, 1]);
  expect(await board.problem()).toMatchObject({ start: [1, 1] });
  expect((await board.frame()).tick).toBe(0);
  await board.press("To end");
  await board.drag([7, 0], [2, 3]);
  expect(await board.frame()).toMatchObject({ done: true, layer: 1 });
});

test("play runs to the end and stops; the timeline scrubs", async ({ page, open }) => {
  await installClock(page);
  const board = await open("speed=30");
  await stopClock(page);
  await board.press("Play");
  await page.clock.runFor(1000);
  await expect.poll(async () => (await board.frame()).done).toBe(true);
  await expect(board.element.getByRole("button", { name: "Play" })).toBeVisible();
  const { x, y, width } = await board.element.getByRole("slider").boundingBox();
  await page.mouse.move(x + width * 0.2, y + 20);
  await page.mouse.down();
  expect((await board.frame()).layer).toBe(1);
  await page.mouse.move(x + width * 0.5, y + 200);
  await page.mouse.up();
  expect((await board.frame()).layer).toBe(3);
});

test("the keyboard steps, and sets both markers", async ({ page, open }) => {
  const board = await open();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  expect((await board.frame()).layer).toBe(2);
  await board.surface.focus();
  for (const key of ["Enter", "ArrowDown", "Enter", "ArrowRight", "ArrowDown", "ArrowRight", "t", "Escape", "End"]) {
    await page.keyboard.press(key);
  }
  expect(await board.problem()).toMatchObject({ start: [1, 0], target: [2, 2] });
  expect(await board.frame()).toMatchObject({ done: true, layer: 1 });
});

for (const [link, reason] of [
  ["size=3&target=1,1", "No move ends on the target"],
  ["leap=1,3&target=7,0", "never changes colour"],
  ["board=snakes&jumps=100-3", "A jump starts on the target"],
]) {
  test(`with no way through, it says why: ${link}`, async ({ open }) => {
    const board = await open(`${link}&at=end`);
    expect(await said(board.caption)).toMatch(new RegExp(`^No way through.*${reason}`));
  });
}

test("the address follows the board without filling the history", async ({ page, open }) => {
  await installClock(page);
  const board = await open();
  await board.press("Edit");
  await stopClock(page);
  const entries = await page.evaluate(() => history.length);
  await board.press("Move");
  for (let step = 0; step < 40; step++) await page.keyboard.press(".");
  await page.clock.runFor(1000);
  await expect(page).toHaveURL(/#v=1&board=knight&size=8&start=0,0&target=7,0&at=move:40&grain=move$/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.reload();
  expect((await board.frame()).tick).toBe(40);
});

for (const [link, message] of [
  ["start=8,0", /start: 8,0 is off the board.*0,0 to 7,7/],
  ["size=0", /"0".*1 to 4096/],
  ["size=2.5", /"2\.5".*1 to 4096/],
  ["size=100000", /"100000".*1 to 4096/],
  ["walls=0,0", /0,0 is a wall/],
  ["at=layer:x", /"layer:x"/],
  ["v=2&size=5", /v=2.*newer/],
  ["grain=<img src=x onerror=alert(1)>", /"<img src=x onerror=alert\(1\)>"/],
]) {
  test(`a bad link is refused, and the board stays: ${link}`, async ({ page, open }) => {
    const board = await open(`${SNAKES}&at=layer:1`);
    await page.evaluate((link) => location.assign(`#${link}`), link);
    await expect(board.alert).toHaveText(message);
    expect(await board.problem()).toMatchObject({ board: "snakes" });
    await page.evaluate(() => location.assign("#size=5"));
    await expect(board.alert).toHaveCount(0);
    expect(await board.problem()).toMatchObject({ size: [5, 5] });
  });
}

test("an unknown key in a link is named and ignored", async ({ page, open }) => {
  const board = await open("size=5&colour=red");
  await expect(page.locator(".strip")).toContainText("ignored: colour");
  expect(await board.problem()).toMatchObject({ size: [5, 5] });
});

test("each link is read whole and afresh", async ({ page, open }) => {
  const board = await open("size=5&lang=ko&note=a#b");
  expect(await board.problem()).toMatchObject({ size: [5, 5] });
  await page.evaluate(() => location.assign("#size=6&loop=false"));
  await expect(board.caption).toContainText("The search begins");
  await expect(board.alert).toHaveCount(0);
  await open("v=2&embed");
  await expect(page.locator("header")).toHaveCount(0);
});

test("board, timeline and controls fit 1280 x 720", async ({ page, open }) => {
  for (const link of ["", SNAKES, "size=300", "size=20x3&code=java"]) {
    const board = await open(link);
    if (link === "") await board.press("Edit");
    await expect(board.element.locator(".transport")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  }
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("taps set the markers, a finger drags one, and a long press asks", async ({ page, open }) => {
    await installClock(page);
    const board = await open("size=8");
    await stopClock(page);
    await page.touchscreen.tap(...(await board.centre([4, 4])));
    await page.touchscreen.tap(...(await board.centre([0, 7])));
    const devtools = await page.context().newCDPSession(page);
    const touch = async (type, square) => {
      const [x, y] = square ? await board.centre(square) : [];
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: square ? [{ x, y }] : [] });
    };
    await touch("touchStart", [0, 7]);
    for (const row of [1, 2, 3]) await touch("touchMove", [row, 7]);
    await touch("touchEnd");
    await expect.poll(board.problem).toMatchObject({ start: [4, 4], target: [3, 7] });
    await touch("touchStart", [2, 3]);
    await page.clock.runFor(1000);
    await expect(board.detail).toContainText("2,3 is not reached yet");
    await touch("touchEnd");
    expect(await board.problem()).toMatchObject({ start: [4, 4] });
  });
});
