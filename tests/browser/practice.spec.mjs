// Practice: the list of tasks, a task's page, drafts and progress.
import { readFileSync } from "node:fs";
import { drop, LONG_TEST, PATIENT, screenOf } from "./checking.mjs";
import { expect, expectAccessible, paste, test } from "./support.mjs";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });
test.describe.configure(LONG_TEST);

const MAZE = `from collections import deque
rows, cols = map(int, input().split())
maze = [input() for _ in range(rows)]
far = {(0, 0): 1}
todo = deque([(0, 0)])
while todo:
    r, c = todo.popleft()
    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < rows and 0 <= x < cols and maze[y][x] == "1" and (y, x) not in far:
            far[y, x] = far[r, c] + 1
            todo.append((y, x))
print(far[rows - 1, cols - 1])
`;
const NEVER_LEFT = MAZE.replace(", (r, c - 1)", "");
const OTHER = "import sys\nwords = sys.stdin.read().split()\ncount = len(words)\nprint(count)\n";
/** The only way has nine squares. */
const ZIGZAG = "5 5\n10000\n10000\n11100\n00100\n00111\n";

const inputBox = (page) => page.locator("#task-input");
const answer = (page) => page.locator(".task-input pre");

test("the list holds every task, and finds one by its name or its judge's number", async ({ page, open }) => {
  await open("practice");
  for (const more = page.getByRole("button", { name: /^\d+ more$/ }); await more.count(); ) await more.first().click();
  await expect(page.locator(".idea a")).toHaveCount(43);
  await expectAccessible(page);
  const search = page.getByRole("searchbox");
  for (const query of ["2206", "boj2206", "백준 2206번", "BOJ 220"]) {
    await search.fill(query);
    await expect(page.locator(".idea a")).toHaveText([/BOJ 2206/]);
  }
  await search.fill("no such thing");
  await expect(page.getByText("No task has that name")).toBeVisible();
  await search.fill("wall 2206");
  await search.press("Enter");
  await expect(page).toHaveURL(/#practice=boj-2206$/);
  await page.goBack();
  await expect(search).toBeVisible();
  await open("practice=boj-0");
  await expect(page.getByRole("alert")).toContainText("no task “boj-0”");
});

test("every task opens with its statement, an example with its picture, and a starting program", async ({
  page,
  open,
}) => {
  await open("practice");
  for (const more = page.getByRole("button", { name: /^\d+ more$/ }); await more.count(); ) await more.first().click();
  const screen = screenOf(page);
  for (const address of await page.locator(".idea a").evaluateAll((links) => links.map((link) => link.hash))) {
    await page.evaluate((hash) => location.assign(hash), address);
    await expect(page.locator(".statement"), address).toContainText(/\w{3}/);
    await expect(answer(page), address).not.toHaveText("–");
    await expect.poll(screen.source, address).toMatch(/\S/);
    await expect(screen.board.surface, address).toBeVisible();
  }
});

test("a wrong program fails a group; mended, it passes, can be watched, and leads on", async ({ page, open }) => {
  const explored = await open("size=5&target=4,4");
  await page.getByRole("button", { name: "Practice", exact: true }).click();
  await page.getByRole("searchbox").fill("2178");
  await page.locator(".idea a").click();
  const screen = screenOf(page);
  await screen.check(NEVER_LEFT);
  await expect(screen.verdict).toContainText(/On this board.*Checked as .*BOJ 2178/s);
  await expect(page.locator(".groups")).toContainText("failed");
  const failing = await page.getByRole("textbox", { name: "The failing input" }).inputValue();
  await page.reload();
  await expect(page.getByRole("textbox", { name: "The failing input" })).toHaveValue(failing);
  const failingBoard = await screen.board.problem();

  await screen.check(MAZE);
  await expect(screen.verdict).toContainText("No failure in");
  await expect(page.locator(".groups li")).toHaveText([/Examples: passed/, /passed/, /passed/, /Largest: passed/]);
  expect(await screen.board.problem()).not.toEqual(failingBoard);
  await expect(page.getByRole("button", { name: "Your search" })).toHaveCount(0);
  await expectAccessible(page);
  const next = await page.getByRole("link", { name: /^Next/ }).getAttribute("href");

  await screen.press("Watch its search");
  await expect(screen.verdict).toContainText("your program's answer is right", PATIENT);
  await screen.board.press("To start");
  await screen.board.press("Step");
  await expect(screen.board.caption).toContainText("Line 7 takes 0,0");

  await page.getByRole("link", { name: "All tasks" }).click();
  await expect(page.getByText("1 of 43 passed")).toBeVisible();
  await expect(page.locator(".idea a", { hasText: "passed" })).toHaveText([/BOJ 2178, passed/]);
  await expect(page.getByRole("link", { name: /^Go on/ })).toHaveAttribute("href", next);
  await page.getByRole("button", { name: "Explore", exact: true }).click();
  expect(await explored.problem()).toMatchObject({ size: [5, 5], target: [4, 4] });
});

test("with no queue to watch, the picture shows where the outputs differ", async ({ page, open }) => {
  await open("practice=boj-14940");
  const screen = screenOf(page);
  await screen.check(`rows, cols = map(int, input().split())
grid = [input().split() for _ in range(rows)]
far = {(r, c): 0 for r in range(rows) for c in range(cols) if grid[r][c] == "2"}
layer, distance = set(far), 0
while layer:
    distance += 1
    near = {(r + a, c + b) for r, c in layer for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))}
    layer = {(r, c) for r, c in near - set(far) if 0 <= r < rows and 0 <= c < cols and grid[r][c] == "1"}
    far.update(dict.fromkeys(layer, distance))
for r in range(rows):
    print(*(far.get((r, c), -1) for c in range(cols)))
`);
  await expect(screen.verdict).toContainText(/prints -1 as value \d+ of its output. It should be 0.*differ/s);
  const [wall] = (await screen.board.problem()).walls;
  await screen.board.click(wall);
  await expect(screen.board.caption).toContainText("Your program has -1 here, and the answer has 0.");
});

test("floors are spoken of as squares and moves, and a graph as nodes and edges", async ({ page, open }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open("practice=boj-2206");
  const { board } = screenOf(page);
  for (const [task, sentence] of [
    ["boj-2206", /squares? (is|are) exactly 1\smove away/],
    ["cses-route", /nodes? (is|are) exactly 1\sedge away/],
  ]) {
    await page.evaluate((task) => location.assign(`#practice=${task}`), task);
    await expect(board.caption).toContainText("The search begins");
    await board.press("Step");
    await expect(board.caption).toContainText(sentence);
  }
});

test("an input that is pasted into its task is solved and drawn, and opens as a link", async ({ page, open }) => {
  await open("practice=boj-2178");
  const screen = screenOf(page);
  await expect(screen.box).toBeVisible();
  const starter = await screen.source();
  await paste(page, ZIGZAG);
  await expect(answer(page)).toHaveText("9");
  await expect(page).toHaveURL(/#practice=boj-2178%3A5/);
  await open(new URL(page.url()).hash.slice(1));
  await expect(inputBox(page)).toHaveValue(ZIGZAG);
  expect(await screen.board.problem()).toMatchObject({ size: [5, 5], target: [4, 4] });

  await drop(page, "2 2\n11\n01\n", "input.txt", "#program");
  await expect(answer(page)).toHaveText("3");
  await expect.poll(screen.source).toBe(starter);
  await inputBox(page).fill("2 2\n11\n0x\n");
  await expect(page.getByRole("alert")).toContainText(/line 3/i);
});

test("where no task is known, an input dropped on the program leaves it alone", async ({ page, open }) => {
  await open("practice=check");
  const screen = screenOf(page);
  await screen.box.fill(MAZE);
  await drop(page, ZIGZAG, "input.txt", "#program");
  await expect(screen.verdict).toContainText("input.txt holds no program");
  await expect.poll(screen.source).toBe(MAZE);
});

test("a printed number for a pasted input is the first round of a check by hand", async ({ page, open }) => {
  await open();
  const screen = screenOf(page);
  await paste(page, ZIGZAG);
  await screen.press("My answer differs");
  await page.getByLabel("What it printed").fill("8");
  await screen.press("Go on");
  await expect(screen.verdict).toContainText("your program prints 8. The answer is 9.");
  await screen.press("Take back the last answer");
  await page.getByLabel("What it printed").fill("9");
  await screen.press("Go on");
  await expect(screen.verdict).toContainText("your program's answer is right");
  await expect(page.getByText(/Input 1 of \d+ for/)).toBeVisible();
  await screen.press("It printed nothing");
  await expect(screen.verdict).toContainText("prints nothing");

  await open();
  await paste(page, "3 2\n1 0 0\n0 0 0\n");
  await screen.press("My answer differs");
  await page.getByLabel("What it printed").fill("4");
  await screen.press("Go on");
  await expect(screen.verdict).toContainText("your program prints 4. The answer is 3.");
});

test("each task and language has a draft of its own", async ({ page, open }) => {
  await open("practice=boj-2178");
  const screen = screenOf(page);
  await screen.box.click();
  await paste(page, MAZE);
  await expect.poll(screen.source).toBe(MAZE);
  await screen.press("C++");
  await expect.poll(screen.source).toMatch(/#include/);
  await screen.box.fill("// mine");
  await open("practice=boj-1697");
  await expect.poll(screen.source).toMatch(/#include/);
  await open("practice=boj-2178");
  await expect.poll(screen.source).toBe("// mine");
  await screen.press("Python");
  await screen.press("Start over");
  await expect.poll(screen.source).not.toBe(MAZE);
  await screen.press("Bring back the earlier program");
  await expect.poll(screen.source).toBe(MAZE);
});

test("a second tab follows the edits of a program, and loses none to another", async ({ page, open, context }) => {
  await open("practice=check");
  const first = screenOf(page);
  await first.box.fill(MAZE);
  const other = await context.newPage();
  await other.goto("/index.html#practice=check");
  const second = screenOf(other);
  await expect.poll(second.source).toBe(MAZE);
  await second.box.fill(NEVER_LEFT);
  await expect.poll(first.source).toBe(NEVER_LEFT);

  await second.box.fill(OTHER);
  await page.reload();
  await expect.poll(first.source).toBe(NEVER_LEFT);
  await other.close();
  await first.box.fill(MAZE);
  await first.press("Bring back the earlier program");
  await expect.poll(first.source).toBe(OTHER);
});

test("a choice of task belongs to the program that it was made for", async ({ page, open }) => {
  await open("practice=check");
  const screen = screenOf(page);
  const chooser = page.getByLabel("Task (input format)");
  await chooser.selectOption("boj-2178");
  await screen.check('// a maze\nconst fs = require("fs");\nfunction main() {\n  return 0;\n}\n');
  await screen.box.fill('// a maze\nconst fs = require("fs");\nfunction main() {\n  return 1;\n}\n');
  await page.reload();
  await expect(chooser).toHaveValue("boj-2178");
  await screen.box.fill(OTHER);
  await expect(chooser).toHaveValue("");
});

test("what the release stored opens whole", async ({ page, open }) => {
  const [{ localStorage: stored }] = JSON.parse(readFileSync("tests/pinned-storage.json", "utf8"));
  const text = stored["bfs-board:1:check"];
  await open();
  await page.evaluate((text) => localStorage.setItem("bfs-board:1:check", text), text);
  const screen = screenOf(page);
  for (const _visit of [1, 2]) {
    await open("practice=check");
    await expect.poll(screen.source).toBe(JSON.parse(text).source);
    await expect(page.getByLabel("Task (input format)")).toHaveValue("snakes");
    await expect(page.getByText("Input 2 of 10")).toBeVisible();
  }
  await screen.press("Bring back the earlier program");
  await expect.poll(screen.source).toBe("print('첫 시도')");
});

test("on a phone, the list and a task fit, in Korean too", async ({ page, open }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await open("lang=ko&practice");
  await expect(page.getByRole("heading", { name: "탐색을 직접 짜 보세요" })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await page.getByRole("link", { name: /^시작:/ }).click();
  await expect(page.locator(".statement")).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expectAccessible(page);
});

test("a formula in a remark is set as one, and all else stays text", async ({ open }) => {
  const text = "It takes $O(V^2)$ steps, costs $5 or $10, <b>a</b> $\\href{javascript:x}{y}$ $\\frac{$.";
  const board = await open(`size=5&notes=${encodeURIComponent(JSON.stringify([{ text }]))}`);
  const remark = board.element.getByRole("note");
  await expect(remark.locator("math msup")).toHaveText("V2");
  await expect(remark).toContainText("costs $5 or $10, <b>a</b>");
  await expect(remark).toContainText("$\\frac{$.");
  await expect(remark.locator("b, [href]")).toHaveCount(0);
});

test("every key reaches the editor, while a board stands beside it", async ({ page, open }) => {
  await open("practice=boj-2178");
  const screen = screenOf(page);
  await screen.board.element.evaluate((board) => board.seek("layer:2"));
  await screen.box.fill("");
  await screen.box.pressSequentially("a ? b, c. 1");
  for (const key of ["Home", "ArrowRight", "x", "End", "Backspace"]) await page.keyboard.press(key);
  expect(await screen.source()).toBe("ax ? b, c. ");
  expect((await screen.board.frame()).layer).toBe(2);
});

test("each example that a check runs can be seen", async ({ page, open }) => {
  await open("practice=boj-2206");
  for (const expected of ["7", "-1", "8"]) {
    await screenOf(page).press("Next example");
    await expect(answer(page)).toHaveText(expected);
    await expect(page.getByLabel("Example input")).toBeVisible();
  }
});

test("a program checked as a task is on that task's page, and its failure is not told of the example", async ({
  page,
  open,
}) => {
  await open("practice=check");
  const screen = screenOf(page);
  await screen.check(NEVER_LEFT);
  await expect(screen.verdict).toContainText("On this board");
  await screen.press("Task");
  await expect(screen.verdict).toHaveText("The last check found an input on which your program fails.");
  await screen.press("Show it");
  await expect(screen.verdict).toContainText("On this board");
  await page.getByRole("link", { name: "All tasks" }).click();
  await page.locator(".idea").getByRole("link", { name: "Through a maze" }).click();
  expect(await screen.source()).toBe(NEVER_LEFT);
});
