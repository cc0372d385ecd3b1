// The parts of "Check my program" that need no Python in the page.
import { drop, outputOf, program, screenOf } from "./checking.mjs";
import { expect, expectAccessible, paste, said, test } from "./support.mjs";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const STAYS = program("snakes/wrong-stays-when-end-seen.py");
const JAVA = program("snakes/wrong-ignores-snakes.java");

/** Plays the student: runs a program on the input that the page hands out. */
async function outputFor(page, name) {
  return outputOf(name, await page.getByRole("textbox", { name: "The input to run" }).inputValue());
}

test("a program pasted or dropped anywhere lands in the box, and the one before can be brought back", async ({
  page,
  open,
}) => {
  const [, screen] = [await open(), screenOf(page)];
  await paste(page, STAYS.replaceAll("\n", "\r\n"));
  await expect.poll(screen.source).toBe(STAYS);
  await expectAccessible(page);
  await screen.press("Explore");
  await drop(page, JAVA, "Main.java");
  await expect.poll(screen.source).toBe(JAVA);
  await screen.press("Check");
  await expect(screen.verdict).toContainText("Only Python, C++, C and JavaScript can run in this page");
  await screen.press("Bring back the earlier program");
  await expect.poll(screen.source).toBe(STAYS);
  await drop(page, "\x01\x02".repeat(50), "picture.py");
  await expect(screen.verdict).toContainText("picture.py");
  await expect.poll(screen.source).toBe(STAYS);
});

test("a program in the input dialog is offered a check", async ({ page, open }) => {
  const [, screen] = [await open(), screenOf(page)];
  await screen.press("Paste input");
  await page.getByRole("dialog").getByRole("textbox").first().fill(STAYS);
  await screen.press("This is a program. Check it");
  await expect.poll(screen.source).toBe(STAYS);
});

test("a program with a sample in a comment opens that board, and is offered a check", async ({ page, open }) => {
  const [board, screen] = [await open(), screenOf(page)];
  const source = `${STAYS}"""\n1 1\n12 98\n95 13\n"""\n`;
  await paste(page, source);
  await expect.poll(board.problem).toMatchObject({
    jumps: [
      [12, 98],
      [95, 13],
    ],
  });
  await screen.press("This is a program. Check it");
  await expect.poll(screen.source).toBe(source);
});

test("the draft survives a reload, in a form that is pinned, and nothing runs unasked", async ({ page, open }) => {
  const [, screen] = [await open(), screenOf(page)];
  await screen.press("Check my program");
  await screen.box.pressSequentially("if 1:\nprint(2)");
  await page.reload();
  await expect.poll(screen.source).toBe("if 1:\n    print(2)");

  const stored = { source: "print(1)", earlier: "print(0)", format: "snakes", byHand: [] };
  await page.evaluate((text) => localStorage.setItem("bfs-board:1:check", text), JSON.stringify(stored));
  await open("size=5");
  await expect(screen.box).toHaveCount(0);
  await screen.press("Check my program");
  await expect.poll(screen.source).toBe("print(1)");
  await expect(page.getByLabel("Format")).toHaveValue("snakes");
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("by hand, a few snakes boards catch a wrong program, across a reload", async ({ page, open }) => {
  await open("board=snakes&jumps=12-98,95-13");
  const screen = screenOf(page);
  const { board } = screen;
  await screen.press("Check my program");
  await page.getByText("Try it by hand").click();
  for (let runs = 1; !(await said(screen.verdict)).includes("your program prints"); runs++) {
    expect(runs).toBeLessThanOrEqual(10);
    await expect(page.getByText(`Input ${runs} of`)).toBeVisible();
    await page.getByLabel("What it printed").fill(await outputFor(page, "snakes/wrong-avoids-snakes.py"));
    await screen.press("Go on");
    if (runs === 1) await page.reload();
    await expect(screen.verdict).toBeVisible();
  }
  const [, printed, answer] = (await said(screen.verdict)).match(/prints (-?\d+)\. The answer is (\d+)/);
  expect(await board.element.evaluate((board) => board.result().distance)).toBe(Number(answer));
  expect(printed).not.toBe(answer);
  await expectAccessible(page);

  await screen.press("Start again");
  await screen.press("It hung");
  await expect(screen.verdict).toContainText("too slow, or never ends");
});

test("by hand, one input of many cases opens the knight's smallest failure", async ({ page, open }) => {
  await open();
  const screen = screenOf(page);
  const { board } = screen;
  await screen.press("Check my program");
  await page.getByText("Try it by hand").click();
  await page.getByLabel("What it printed").fill(await outputFor(page, "knight/wrong-start-is-target.py"));
  await screen.press("Go on");
  await expect(screen.verdict).toContainText("prints 2. The answer is 0");
  const { start, target } = await board.problem();
  expect(start).toEqual(target);
});

test("by hand, a crash is called one, and another format or program starts afresh", async ({ page, open }) => {
  const [, screen] = [await open(), screenOf(page)];
  await screen.press("Check my program");
  await screen.check(JAVA);
  await page.getByLabel("What it printed").fill('Exception in thread "main" java.util.NoSuchElementException');
  await screen.press("Go on");
  await page.reload();
  await expect(screen.verdict).toContainText(/crashes.*NoSuchElement.*Checked as .*BOJ 7562/s);

  await page.getByLabel("Format").selectOption("snakes");
  await expect(page.getByRole("textbox", { name: "The failing input" })).toHaveCount(0);
  await expect(page.getByText(/Input 1 of 10 for .*BOJ 16928/)).toBeVisible();
  await page.getByLabel("What it printed").fill("99");
  await screen.press("Go on");
  await screen.check(JAVA);
  await expect(page.getByRole("button", { name: "Take back the last answer" })).toBeVisible();
  await screen.check(`// mended\n${JAVA}`);
  await expect(page.getByText(/Input 1 of 10 for .*BOJ 16928/)).toBeVisible();
});

test("a step of a program's search names the jump that it takes", async ({ page, open }) => {
  await open("board=snakes&jumps=3-50");
  const { board } = screenOf(page);
  await paste(page, "push 1\npop 1\npush 2\npush 50\n");
  await board.press("To start");
  for (let steps = 0; steps < 3; steps++) await board.press("Step");
  await expect(board.caption).toContainText("enqueues 50 from 1 by the ladder on 3.");
});

test("push and pop lines are followed on the board that is shown", async ({ page, open }) => {
  await open("size=5&target=4,4");
  const screen = screenOf(page);
  const { board } = screen;
  await paste(page, "push 0 0\npop 0 0\npush 1 2\npush (2, 1)\npop 1 2\npush 2 3\npop 2 1\n4\n");
  await expect(screen.verdict).toContainText("Your program enqueues 2,3 from 1,2. No single move leads there.");
  expect(await screen.queue()).toEqual(["2,1", "2,3"]);
  await board.press("Step");
  await expect(board.caption).toContainText("takes 2,1");
  await paste(page, "push 70 90\npop 70 90\npush 5 80\n");
  await expect(screen.verdict).toContainText("of no search on this board");
});

test("a wall that a program has entered is still drawn and named as one", async ({ page, open }) => {
  await open("board=grid&size=3&walls=0,1;2,0&start=0,0&target=0,2");
  const { board, verdict } = screenOf(page);
  await paste(page, "push 0 0\npop 0 0\npush 1 0\npush 0 1\npop 1 0\npush 1 1\npop 0 1\npush 0 2\npop 1 1\n");
  await expect(verdict).toContainText("enqueues 0,1 from 0,0. That is a wall.");
  const colourInCorner = (square) =>
    board.element.evaluate((board, square) => {
      const canvas = board.shadowRoot.querySelector("canvas");
      const [frame, box] = [canvas.getBoundingClientRect(), board.squareRect(square)];
      const scale = canvas.width / frame.width;
      const [x, y] = [box.left + box.width * 0.08 - frame.left, box.bottom - box.height * 0.08 - frame.top];
      return `${canvas.getContext("2d").getImageData(x * scale, y * scale, 1, 1).data}`;
    }, square);
  const looksLikeWall = async (square) => (await colourInCorner(square)) === (await colourInCorner([2, 0]));
  const walls = async () => [await looksLikeWall([0, 1]), await looksLikeWall([1, 0])];
  await expect.poll(walls).toEqual([true, false]);
  await board.press("To end");
  await board.click([0, 1]);
  await expect(board.caption).toContainText("0,1 is a wall. Your program has 0,1 at distance 1");
  await expect.poll(walls).toEqual([true, false]);
});

test("a mistake is compared in the judge's own count, where that is of squares", async ({ page, open }) => {
  const board = await open();
  const diagnosis = board.element.locator(".diagnosis");
  async function enter(printed) {
    await page.getByLabel("My program printed").fill(printed);
    await board.press("Find the mistake");
  }
  // The only way has nine squares.
  await paste(page, "5 5\n10000\n10000\n11100\n00100\n00111\n");
  await expect(page.locator(".strip")).toContainText("answer 9");
  await board.press("Compare with a mistake");
  await expect(board.element.getByRole("row", { name: /^Answer/ })).toHaveText(/Answer\s*9\s*9/);
  await enter("9");
  await expect(diagnosis).toHaveText("9 is the right answer on this board.");
  await page.reload();
  await expect(diagnosis).toHaveText("9 is the right answer on this board.");
  await page.locator(".strip").getByRole("button", { name: "Dismiss" }).click();
  await enter("8");
  await expect(diagnosis).toContainText("None of the known mistakes prints 8 here.");
});

test("by keyboard alone, the focus leads from the paste through a check by hand, and back", async ({ page, open }) => {
  const [, screen, { keyboard }] = [await open("board=snakes"), screenOf(page), page];
  const control = (name) => page.getByRole("button", { name, exact: true });
  async function tabTo(locator, key = "Tab") {
    for (let presses = 0; !(await locator.evaluate((element) => element.matches(":focus"))); presses++) {
      expect(presses).toBeLessThan(30);
      await keyboard.press(key);
    }
  }
  await tabTo(control("Check my program"));
  await keyboard.press("Enter");
  await expect(screen.box).toBeFocused();
  await paste(page, JAVA);
  await keyboard.press("Control+Enter");
  await tabTo(page.getByLabel("What it printed"));
  await keyboard.type("99");
  await tabTo(control("Go on"));
  await keyboard.press("Enter");
  await expect(screen.verdict).toContainText("your program prints 99");
  await tabTo(page.getByRole("link", { name: "All tasks" }), "Shift+Tab");
  await keyboard.press("Enter");
  await expect(control("Practice")).toBeFocused();
});

for (const [language, blame] of [
  ["en", "enqueues 2,2"],
  ["ko", "(2,2) 칸을 큐에 넣습니다"],
]) {
  test(`on a phone nothing overflows, and a verdict comes into view: ${language}`, async ({ page, open }) => {
    await page.setViewportSize({ width: 390, height: 720 });
    await open(`size=5&lang=${language}`);
    await paste(page, "push 0 0\npop 0 0\npush 2 2\npop 2 2\n");
    await expect(page.locator(".blame")).toContainText(blame);
    await page.locator(".by-hand summary").click();
    await expect(page.locator(".by-hand [required]")).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expectAccessible(page);
    await page.locator(".by-hand [required]").fill("9");
    await page.locator(".by-hand .primary").click();
    await expect(page.locator(".headline")).toBeInViewport();
  });
}
