// A first visit: the question, trying it by hand, and what the page remembers of its reader.
import { test } from "./host.mjs";
import { drive, expect, openExamples, said } from "./support.mjs";

const SEVEN_MOVES = JSON.parse("[[1,2],[2,4],[4,5],[6,4],[4,3],[5,1],[7,0]]");

const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
const question = (page) => page.getByRole("heading", { name: /^How few/ });
const hearAnswers = (page) =>
  page.evaluate(() => {
    window.answers = [];
    document.addEventListener("bfs-answer", ({ detail }) => window.answers.push(detail));
  });

test("each board asks its question, through an edit and a reload, until the search is seen", async ({ page, open }) => {
  const board = await open();
  await page.reload();
  await expect(question(page)).toHaveText("How few moves take the knight to the flag?");
  await expect(board.caption).toContainText("jumps in an L");
  await expect(board.element.locator(".tick:visible, .bar:visible, .queue, .code")).toHaveCount(0);
  await board.click([3, 3]);
  await expect(board.element.locator(".clicks")).toContainText("put the flag there");
  await board.press("Watch the search");
  await expect(board.element.locator(".queue")).toBeVisible();
  await board.press("To start");
  await expect(board.caption).toContainText("The search begins on 3,3");

  await press(page, "Snakes & ladders");
  await expect(question(page)).toHaveText("How few rolls take the token to the flag?");
  await press(page, "Grid");
  await expect(board.caption).toContainText("up, down, left or right");
  await openExamples(page);
  await page.getByRole("button", { name: "Stuck on one colour" }).click();
  await expect(board.caption).toContainText("leap of 1 by 3");
});

test("the first screen has at most 18 controls, tells no distance, and a legal move begins the walk", async ({
  page,
  open,
}) => {
  const board = await open();
  const controls = page.locator("button, a, select, input, summary, [role=slider], [role=application]");
  expect(await controls.filter({ visible: true }).count()).toBeLessThanOrEqual(18);
  const before = await board.element.locator(".side").innerText();
  await board.surface.focus();
  for (const key of ["Enter", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  expect(await board.element.locator(".side").innerText()).toBe(before);
  await board.click([2, 1]);
  await expect(board.caption).toContainText("The knight is on 2,1");
  expect(await board.problem()).toMatchObject({ start: [0, 0], target: [7, 0] });
});

test("a link is not met with the question, and its clicks mean what they meant", async ({ page, open }) => {
  const board = await open("v=1&board=knight&size=8&start=0,0&target=7,0");
  await expect(board.caption).toContainText("The search begins");
  await board.click([0, 0]);
  await board.click([2, 1]);
  expect(await board.problem()).toMatchObject({ start: [0, 0], target: [2, 1] });
  await expect(question(page)).toHaveCount(0);
});

test("after the search was seen, a tap on the knight and one on a square move the knight", async ({ open }) => {
  const board = await open();
  await board.press("Edit");
  await board.press("Step");
  await board.click([0, 0]);
  await board.click([4, 4]);
  expect(await board.problem()).toMatchObject({ start: [4, 4], target: [7, 0] });
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 664 } });

  test("a tap on the knight begins a walk, which ends beside the shortest path", async ({ page, open }) => {
    const board = await open();
    await hearAnswers(page);
    for (const part of [question(page), board.surface, page.getByRole("button", { name: "Try it yourself" })])
      await expect(part).toBeInViewport({ ratio: 1 });
    const before = await board.surface.boundingBox();
    const tap = async (square) => page.touchscreen.tap(...(await board.centre(square)));
    await tap([0, 0]);
    await tap([1, 1]);
    await expect(board.caption).toContainText("No move leads from here to 1,1");
    expect(await board.surface.boundingBox()).toEqual(before);
    await tap([2, 1]);
    await board.press("Take back");
    for (const square of SEVEN_MOVES) await tap(square);
    expect(await said(board.caption)).toBe("You took 7. Breadth-first search finds 5.");
    expect(await page.evaluate(() => window.answers)).toEqual([{ correct: false, quiz: "walk", right: 0, asked: 1 }]);
    expect(await board.problem()).toMatchObject({ start: [0, 0], target: [7, 0] });

    await board.press("Watch how");
    await board.press("To end");
    expect(await said(board.caption)).toMatch(/reached in 5 moves.*Your 7 moves are dotted/);
    const svg = await board.element.evaluate(async (element) => (await element.export("svg")).text());
    const dotted = svg.match(/<path [^>]*dasharray[^>]*>/)[0];
    expect(new Set(dotted.match(/[\d.]+ [\d.]+(?=L|")/g)).size).toBeGreaterThanOrEqual(8);
  });

  test("the queue that follows the question shows each waiting square, once", async ({ open }) => {
    const board = await open();
    await board.press("Edit");
    const chips = board.element.locator(".queue .chip");
    for (const _ of [1, 2]) await board.press("Step");
    await expect(chips).toHaveCount(9);
    await board.press("To end");
    await expect(chips).toHaveText(["7,7"]);
  });

  test("a tap that moves the start says so under the board, and the settings open in view", async ({ page, open }) => {
    const board = await open();
    await page.touchscreen.tap(...(await board.centre([3, 3])));
    await expect(board.caption).toContainText("You are changing the puzzle");
    await expect(board.caption).toBeInViewport({ ratio: 1 });
    await board.press("Edit");
    await board.element.locator(".edit").tap();
    await expect(board.element.locator(".drawer input").first()).toBeInViewport({ ratio: 1 });
  });

  test("how to draw a jump is told above its button", async ({ page, open }) => {
    const board = await open();
    await board.press("Edit");
    await press(page, "Snakes & ladders");
    await board.press("Jump");
    const [help, tools] = [await board.detail.boundingBox(), await board.element.locator(".toolbar").boundingBox()];
    expect(help.y).toBeLessThan(tools.y);
  });

  test("on its side, the tools of two boards and a whole board of Learn fit", async ({ page, open }) => {
    await page.setViewportSize({ width: 740, height: 340 });
    const board = await open();
    await board.press("Edit");
    await press(page, "Snakes & ladders");
    await board.press("Depth-first search");
    await expect(board.element.locator(".edit")).toBeInViewport({ ratio: 1 });
    const title = board.element.locator(".pane > p").first();
    expect(await title.evaluate((title) => title.scrollWidth - title.clientWidth)).toBe(0);
    await page.setViewportSize({ width: 844, height: 340 });
    await press(page, "Learn");
    const { element, surface } = drive(page.locator(".chapter bfs-board"));
    await element.scrollIntoViewIfNeeded();
    await surface.evaluate((surface) => surface.scrollIntoView({ block: "center" }));
    await expect(surface).toBeInViewport({ ratio: 1 });
  });
});

test("an embedded walk takes rolls, and keys that go on from the top of a ladder", async ({ page, host }) => {
  const board = await host('<bfs-board board="snakes" size="20" jumps="3-18" quiz="walk" readonly></bfs-board>');
  await hearAnswers(page);
  await board.surface.focus();
  for (const key of ["Enter", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(board.caption).toContainText("A ladder from 3 to 18");
  await expect(board.element.getByRole("group", { name: "Roll" }).getByRole("button")).toHaveText(["1", "2"]);
  for (const key of ["ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await board.element.getByRole("button", { name: "1", exact: true }).press("Enter");
  await expect(board.element.getByRole("button", { name: "Watch how" })).toBeFocused();
  await board.press("Try again");
  await expect(board.surface).toBeFocused();
  await board.drag(1, 3);
  await board.press("2");
  await expect(board.caption).toContainText("You took 2, and no way is shorter");
  const answers = await page.evaluate(() => window.answers.map(({ correct, right, asked }) => [correct, right, asked]));
  expect(answers).toEqual([
    [false, 0, 1],
    [true, 0, 1],
  ]);
});

test("a walk may begin on any start, and says when there is no move or no flag", async ({ open }) => {
  let board = await open("board=grid&size=1x4&starts=0,0;0,3&target=0,2&quiz=walk");
  await board.click([0, 3]);
  await board.click([0, 2]);
  await expect(board.caption).toContainText("You took 1, and no way is shorter");
  board = await open("size=2&quiz=walk&at=end");
  await expect(board.caption).toHaveText("No move leaves 0,0.");
  expect((await board.frame()).tick).toBe(0);
  board = await open("target=none&quiz=walk");
  await expect(board.caption).toContainText("no flag");
});

test("the theme is remembered, and stays out of links", async ({ page, open }) => {
  await open();
  await press(page, "Dark theme");
  const board = await open("size=5");
  await expect(board.element.locator(".root.dark")).toBeVisible();
  await board.press("Step");
  await expect(page).toHaveURL(/at=layer:1$/);
  await press(page, "Light theme");
  await expect(page.locator(".dark")).toHaveCount(0);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("html.dark")).toBeVisible();
});

test("Share remembers the hosted copy, and refuses what is no web address", async ({ page, open }) => {
  const [address, link] = [page.getByLabel(/copy of this page online/), page.locator(".copyable textarea")];
  const give = async (text) => {
    await address.fill(text);
    await address.press("Enter");
  };
  await open("size=5");
  await press(page, "Share");
  await press(page, "Link");
  await give("example.org/bfs/#v=1&size=9");
  await give("C:\\boards\\bfs-board.html");
  await expect(page.locator(".hosted [role=alert]")).toContainText("not a web address");
  await open("size=6");
  await press(page, "Share");
  await expect(link).toHaveValue(/^https:\/\/example\.org\/bfs\/#v=1&board=knight&size=6/);
  await expect(page.locator(".local")).toContainText("your copy on the web");
  await give("");
  await expect(page.locator(".local")).toContainText("only on this computer");
});
