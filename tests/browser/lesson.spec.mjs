// The example lesson, opened by double click.
import { init, Search } from "../../dist/engine.mjs";
import { installClock, stopClock } from "./clock.mjs";
import { readyBoard } from "./recipes.mjs";
import { drive, expect, expectAccessible, fileUrl, test, untilInView } from "./support.mjs";

const FILES = { en: "index.html", ko: "ko.html" };

async function openLesson(page, language, dist = fileUrl("dist")) {
  await page.goto(`${dist}/lesson/${FILES[language]}`);
  await page.locator("bfs-board").evaluateAll((boards) => Promise.all(boards.map((board) => board.ready)));
}

function solve(problem) {
  const search = new Search(problem);
  const solution = { ...search.result(), sizes: [...search.layers()].map(({ frontier }) => frontier.length) };
  search.free();
  return solution;
}

/** Every figure that the prose may quote, from the lesson's own boards. */
async function factsOf(page) {
  await init();
  const problemOf = (id) => drive(page.locator(`#${id} bfs-board`)).problem();
  const [knight, graph, ladders, snake, maze] = await Promise.all(
    ["layers", "graph", "ladders", "snake", "maze"].map(problemOf),
  );
  const [longFoot, longTop] = ladders.jumps.find(([from]) => from === 3);
  const [head, tail] = snake.jumps.find(([from, to]) => to < from);
  expect(solve(snake).path).toContain(tail);

  await page.locator("#mistake bfs-board").scrollIntoViewIfNeeded();
  const cells = page.locator("#mistake tr:has([scope=row]) td");
  await expect(cells).toHaveCount(4);
  const [distance, lateDistance, enqueues, lateEnqueues] = (await cells.allInnerTexts()).map(Number);
  expect(lateDistance).toBe(distance);
  return {
    "layers.layer1": solve(knight).sizes[1],
    "layers.layer2": solve(knight).sizes[2],
    "layers.distance": solve(knight).distance,
    "graph.distance": solve(graph).distance,
    "ladders.longFoot": longFoot,
    "ladders.longTop": longTop,
    "ladders.byLongLadder": 1 + solve({ ...ladders, start: longTop }).distance,
    "ladders.distance": solve(ladders).distance,
    "snake.head": head,
    "snake.tail": tail,
    "snake.distance": solve(snake).distance,
    "snake.withoutSnake": solve({ ...snake, jumps: snake.jumps.filter(([from]) => from !== head) }).distance,
    "mistake.distance": distance,
    "mistake.enqueues": enqueues,
    "mistake.lateEnqueues": lateEnqueues,
    "maze.distance": solve(maze).distance,
  };
}

for (const language of Object.keys(FILES)) {
  test(`${language}: every figure in the prose is what the boards give`, async ({ page }) => {
    await openLesson(page, language);
    const quoted = await page
      .locator("[data-fact]")
      .evaluateAll((facts) => facts.map((fact) => [fact.dataset.fact, Number(fact.textContent)]));
    expect(quoted).toEqual(Object.entries(await factsOf(page)));
    const numbers = (await page.locator("body").evaluate((body) => body.textContent)).match(/\d+/g);
    expect(numbers).toHaveLength(quoted.length);
  });
}

for (const [language, colorScheme, width] of [
  ["en", "light", 1280],
  ["en", "dark", 390],
  ["ko", "dark", 1280],
  ["ko", "light", 390],
]) {
  test(`${language}, ${colorScheme}, ${width} px: it fits, and axe finds nothing`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 800 });
    // Served, since axe fetches the style sheet.
    await openLesson(page, language, "");
    await expect(page.locator(`bfs-board [part=root][lang=${language}]`)).toHaveCount(9);
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await expectAccessible(page);
  });
}

test("the languages link to each other with the same boards, and to the full page", async ({ page }) => {
  const tags = () => page.locator("bfs-board").evaluateAll((all) => all.map((board) => board.cloneNode().outerHTML));
  await openLesson(page, "en");
  const english = await tags();
  await page.getByRole("link", { name: "한국어" }).click();
  await page.waitForURL(/ko\.html$/);
  expect(await tags()).toEqual(english);
  await page.getByRole("link", { name: "English" }).click();
  await page.getByRole("link", { name: "try it on the full board" }).click();
  const board = await readyBoard(page.locator("main > bfs-board"));
  expect((await board.problem()).target).toEqual([1, 1]);
});

test("the quiz can be answered, and the loop comes round", async ({ page }) => {
  await installClock(page);
  await openLesson(page, "en");
  const quiz = drive(page.locator("#quiz bfs-board"));
  await quiz.element.scrollIntoViewIfNeeded();
  await quiz.click([2, 0]);
  await quiz.click([2, 2]);
  await quiz.click([1, 3]);
  await quiz.press("Check");
  await expect(quiz.caption).toContainText("Right.");

  const loop = drive(page.locator("#ladders bfs-board"));
  await loop.element.scrollIntoViewIfNeeded();
  await loop.element.getByLabel("Speed").selectOption("4");
  await untilInView(loop, true);
  await stopClock(page);
  await loop.element.evaluate((board) => {
    window.seen = [];
    board.addEventListener("bfs-frame", ({ detail }) => window.seen.push(detail.layer));
  });
  await page.clock.runFor(5000);
  const layers = await page.evaluate(() => window.seen.slice(0, 6));
  expect(layers.toSorted()).toEqual([1, 1, 2, 2, 3, 3]);
});

test("Tab stops on each of the lesson's boards", async ({ page }) => {
  await page.goto(`${fileUrl("dist")}/lesson/${FILES.en}`);
  await expect(page.locator("bfs-board .surface[tabindex]")).toHaveCount(9);
  const focusedBoard = () => {
    const isOnSquares = document.activeElement.shadowRoot?.activeElement?.matches(".surface");
    return isOnSquares ? document.activeElement.closest("section").id : null;
  };
  const reached = new Set();
  const lastLink = page.getByRole("link", { name: "Check my program" });
  for (let presses = 0; !(await lastLink.evaluate((link) => link.matches(":focus"))); presses++) {
    expect(presses).toBeLessThan(200);
    await page.keyboard.press("Tab");
    reached.add(await page.evaluate(focusedBoard));
  }
  reached.delete(null);
  expect([...reached]).toEqual(["puzzle", "layers", "graph", "queue", "quiz", "ladders", "snake", "mistake", "maze"]);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true });
  test("the words say tap", async ({ open }) => {
    const board = await open();
    await board.press("Edit");
    await expect(board.element.getByRole("group", { name: "Tap to place" })).toBeVisible();
    expect(await board.element.locator(".root").innerText()).not.toMatch(/click/i);
  });
});
