import { once } from "node:events";
import { createServer } from "node:http";
import { LONG_TEST, outputOf, PATIENT, program, screenOf } from "./checking.mjs";
import { expect, expectAccessible, said, test } from "./support.mjs";

test.describe.configure(LONG_TEST);

const STAYS = program("snakes/wrong-stays-when-end-seen.py");
const RIGHT = program("snakes/right-deque.py");

test("a wrong program gets its board, its line and its own search; mended, it passes", async ({ page, open }) => {
  const loaded = [];
  page.on("request", (request) => request.url().endsWith("python.js") && loaded.push(request.url()));
  await open();
  const screen = screenOf(page);
  const { board } = screen;
  await screen.press("Check my program");
  await screen.box.fill(STAYS);
  expect(loaded).toEqual([]);

  await screen.check(STAYS);
  const sentence =
    /prints (\d+)\. The answer is (\d+)\. Line 17 enqueues (\d+) from \d+\. A \w+ starts .* on to (\d+)\./;
  const [printed, answer, start, end] = (await said(screen.verdict)).match(sentence).slice(1);
  const input = await page.getByRole("textbox", { name: "The failing input" }).inputValue();
  expect(outputOf("snakes/wrong-stays-when-end-seen.py", input).trim()).toBe(printed);
  expect(outputOf("snakes/right-deque.py", input).trim()).toBe(answer);
  expect((await board.problem()).jumps).toContainEqual([Number(start), Number(end)]);
  expect([await screen.litLine(), (await screen.queue()).at(-1)]).toEqual(["17", start]);
  await expectAccessible(page);

  await board.press("To start");
  await board.press("Step");
  await expect(board.caption).toContainText("Line 10 takes 1 from the queue");
  await expect.poll(screen.litLine).toBe("10");
  await board.press("Layer");
  await board.press("Step");
  await expect(board.caption).toContainText(/enqueues \d+ from 1\./);
  await screen.press("The right search");
  await expect(board.caption).toContainText(new RegExp(`reached in ${answer}\\srolls`));
  await screen.press("Both");
  await expect(board.element.locator("canvas")).toHaveCount(2);
  await expect.poll(screen.litLine).toBe("17");
  expect(decodeURIComponent(page.url())).not.toMatch(/todo|cost|print\(/);

  await screen.box.fill(`# a new line\n${STAYS}`);
  await expect.poll(screen.litLine).toBe("0");
  await screen.check(RIGHT);
  await expect(screen.verdict).toContainText(/^\s*No failure in \d+\sinputs/);
  expect(loaded).toHaveLength(1);
});

test("other kinds of failure each get their own report", async ({ page, open }) => {
  await open();
  const screen = screenOf(page);
  const { board } = screen;
  await screen.press("Check my program");
  await screen.check("a = 1\nb = (\n");
  await expect(screen.verdict).toContainText("'(' was never closed");
  expect(await screen.litLine()).toBe("2");

  await screen.check(program("leetcode-909/wrong-marks-jump-start.py"));
  await expect(screen.verdict).toContainText(/Line 10 takes \d+, and \d+ is not enqueued/);

  await screen.check("class Solution:\n    def orangesRotting(self, grid):\n        return 7\n");
  await expect(screen.verdict).toContainText("On the input below your program prints 7. The answer is -1.");
  await expect(screen.verdict).toContainText(/Checked as .*LeetCode 994/);
  await expect(board.element).toBeHidden();

  await screen.check(program("knight/wrong-wide-bound.py"));
  const [, offBoard] = (await said(screen.verdict)).match(/enqueues (\S+) from \S+ That is off the board/);
  expect((await screen.queue()).at(-1)).toBe(offBoard);

  await screen.check(program("snakes/wrong-farthest-square.py"));
  const tryAsSnakes = page.getByRole("button", { name: /^Try it as .*BOJ 16928/ });
  if (await tryAsSnakes.count()) await tryAsSnakes.click();
  await expect(screen.verdict).toContainText("No queue could be followed", PATIENT);
  await expect(board.caption).toContainText("no way is shorter");

  await screen.check(program("knight/right-fast-io.py"));
  await expect(screen.verdict).toContainText("No failure in");

  await screen.check(program("knight/wrong-stack.py"));
  await page.getByRole("button", { name: /^Try it as .*BOJ 7562/ }).click();
  await expect(screen.verdict).toContainText(/Line 8 takes .* still waits/, PATIENT);

  await page.getByLabel("Format").selectOption("snakes");
  await screen.check("input()\nprint([][0])\n");
  await expect(screen.verdict).toContainText(/crashes.*IndexError/s);
  expect(await screen.litLine()).toBe("2");
  await page.getByLabel("Format").selectOption("snakes");
  await screen.check(program("snakes/wrong-debug-text.py"));
  await expect(screen.verdict).toContainText("not in the judge's form");
});

test("an endless loop, a flood and a memory eater leave the page alive", async ({ page, open }) => {
  await open("practice=uva-439");
  const screen = screenOf(page);
  await screen.check("while True:\n    print('x' * 100000)\n");
  await expect(screen.verdict).toContainText("prints without end");
  await screen.check("a = []\nwhile True:\n    a.append(bytearray(1 << 28))\n");
  await expect(screen.verdict).toContainText("runs out of memory");
  // The second never comes back to Python's own loop.
  for (const source of ["while True:\n    pass\n", "print(9 ** 9 ** 9 % 7)\n"]) {
    await screen.box.fill(source);
    await screen.press("Check");
    await expect(screen.verdict).toContainText("Running the samples", PATIENT);
    await screen.press("Stop");
    await expect(screen.verdict).toContainText(/Stopped after|too slow/, PATIENT);
  }
  await screen.check(program("uva-439/right-until-the-end.py"));
  await expect(screen.verdict).toContainText("No failure in");
});

test("a program has no network and no origin", async ({ page, open }) => {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.setHeader("Access-Control-Allow-Origin", "*").end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const script = `const request = new XMLHttpRequest();
    request.open("GET", "http://127.0.0.1:${server.address().port}/", false);
    try { request.send(); return "sent" } catch (error) { return error.name + " from " + origin }`;
  // The browser logs the refusal.
  page.removeAllListeners("console");
  await open("practice=snakes");
  const screen = screenOf(page);
  await screen.box.fill(
    `import pyodide_js\nexit(pyodide_js.runPython.constructor('''\n${script.replace("const ", "")}''')())`,
  );
  // Pyodide's way into JavaScript lasts for one run only, since Python's memory is put back before the next.
  await screen.press("Run my program on it");
  await expect(screen.verdict).toContainText("NetworkError from null", PATIENT);
  server.close();
  expect(requests).toEqual([]);
});
