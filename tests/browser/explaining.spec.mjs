// The queue, the code, the sentence and the answers about one square.
import { installClock, stopClock } from "./clock.mjs";
import { expect, openExamples, SNAKES, said, test } from "./support.mjs";

const LIT = {
  start: /deque\(\[start\]\)/,
  take: /popleft/,
  found: /== target/,
  enqueue: /queue\.append/,
  seen: /in dist: continue/,
  wall: /is_wall/,
  "off-board": /on_board|> 100/,
};
const TOLD = {
  start: /begins/,
  take: /leaves the head/,
  found: /target is reached/,
  enqueue: /joins the back/,
  seen: /already reached/,
  wall: /is a wall/,
  "off-board": /off the board/,
};

for (const link of ["size=6&walls=2,2;3,3;1,2", `${SNAKES}&start=90`]) {
  test(`queue, lit line and sentence agree with the frame: ${link.slice(0, 12)}`, async ({ open }) => {
    const board = await open(`${link}&grain=move`);
    const samples = await board.element.evaluate(async (board) => {
      const texts = (selector) => [...board.shadowRoot.querySelectorAll(selector)].map((node) => node.textContent);
      const { tick: last } = board.seek("end");
      const samples = [];
      for (let seed = 1, round = 0; round < 100; round++) {
        seed = (seed * 48271) % 2147483647;
        const frame = board.seek(`move:${[0, last][round] ?? seed % last}`);
        await board.ready;
        samples.push([frame, ...[".queue li", ".line.lit", ".caption"].map(texts)]);
      }
      return samples;
    });
    const kinds = new Set();
    for (const [{ event, queue }, entries, lit, sentence] of samples) {
      // A gap stands for as many squares as it says.
      const shown = entries.flatMap((text) => (/more/.test(text) ? Array(Number(text.match(/\d+/))).fill() : text));
      expect(shown.length).toBe(queue.length);
      expect(shown.map((text, place) => text ?? `${queue[place]}`)).toEqual(queue.map(String));
      expect(lit[0]).toMatch(LIT[event.kind]);
      expect(sentence[0]).toMatch(TOLD[event.kind]);
      if (event.to !== null) expect(sentence[0]).toContain(`${event.to}`);
      kinds.add(event.kind);
    }
    expect(kinds.size).toBeGreaterThanOrEqual(6);
  });
}

for (const [link, sentence] of [
  [
    "size=3&target=1,1&at=layer:4",
    "1 square is exactly 4 moves away. This is the last layer: it leads to nothing new.",
  ],
  ["start=7,7&at=end", "The start is the target, so it is reached in 0 moves."],
  [
    "board=snakes&jumps=2-2&at=move:2",
    "From 1 a roll of 1 lands on 2. It is new, 1 roll away, and joins the back of the queue.",
  ],
]) {
  test(`the sentence is true of an odd board: ${link}`, async ({ open }) => {
    expect(await said((await open(link)).caption)).toBe(sentence);
  });
}

test("on a short screen the lit line is scrolled into view, under the sentence", async ({ page, open }) => {
  await page.setViewportSize({ width: 1366, height: 560 });
  const board = await open("grain=move&at=move:14");
  await board.press("Step");
  for (const part of [".line.lit", ".caption"]) await expect(board.element.locator(part)).toBeInViewport({ ratio: 1 });
});

test("changing grain keeps the place", async ({ open }) => {
  const board = await open("at=layer:2");
  await board.press("Square");
  await board.press("Step");
  await board.press("Move");
  expect((await board.frame()).tick).toBe(4 * 9);
  await board.press("Step");
  await board.press("Layer");
  await board.press("Step back");
  expect((await board.frame()).tick).toBe(3 * 9);
});

test("a roll tells its die, its landing and its jump, and the code shows the values", async ({ open }) => {
  const board = await open(`${SNAKES}&grain=move&at=move:42`);
  expect(await said(board.caption)).toContain("From 6 a roll of 6 lands on 12, and its ladder leads to 98. It is new");
  await expect(board.element.locator(".value")).toHaveText(["6", "", "6", "12", "98", "2"]);
});

test("a queue entry lights its square, and the reverse", async ({ open }) => {
  const board = await open("at=square:5");
  await expect(board.element.locator(".queue ol")).toHaveCount(2);
  await board.hover([2, 4]);
  await expect(board.element.locator(".chip.lit")).toHaveText("2,4");
  await board.element.locator(".chip", { hasText: "3,3" }).hover();
  expect(await said(board.detail)).toMatch(/^3,3 is 2 moves away, found from 2,1\..*Path: 0,0 → 2,1 → 3,3$/);
});

test("a long queue shows its ends and a count", async ({ open }) => {
  const board = await open("size=300&start=120,120&at=layer:52");
  const { queue } = await board.frame();
  const chips = await board.element.locator(".chip").allTextContents();
  expect([chips[0], chips.at(-1)]).toEqual([queue[0], queue.at(-1)].map(String));
  await expect(board.element.locator(".queue")).toContainText(
    `${(queue.length - chips.length).toLocaleString("en")} more`,
  );
});

test("a square leads to the tick that found it", async ({ page, open }) => {
  const board = await open("size=8");
  await board.hover([4, 4]);
  await expect
    .poll(() => board.element.evaluate((board) => board.shadowRoot.querySelector(".detail").textContent))
    .toContain("4,4");
  await board.surface.focus();
  await page.keyboard.press("Enter");
  await board.press("Go to that step");
  expect((await board.frame()).event).toMatchObject({ kind: "enqueue", to: [4, 4] });
});

test("the tree and the shortest paths are drawn when switched on, and kept in the link", async ({ page, open }) => {
  const board = await open("target=1,1&at=end");
  const svg = () => board.element.evaluate(async (board) => (await board.export("svg")).text());
  const count = (text, tag) => text.split(`<${tag} `).length;
  const plain = await svg();
  await page.getByLabel("BFS tree").check();
  expect(count(await svg(), "path")).toBe(count(plain, "path") + 1);
  await page.getByLabel("All shortest paths").check();
  // Those whose distances from 0,0 and to 1,1 add up to 4, as a plain search of both counts them.
  const onPaths = await page.evaluate(() => {
    const distances = (start) => {
      const known = new Map([[`${start}`, 0]]);
      for (const [square, far] of known) {
        const [row, col] = square.split(",").map(Number);
        for (let r = 0; r < 8; r++)
          for (let c = 0; c < 8; c++) {
            if (Math.abs((r - row) * (c - col)) === 2 && !known.has(`${r},${c}`)) known.set(`${r},${c}`, far + 1);
          }
      }
      return known;
    };
    const back = distances([1, 1]);
    return [...distances([0, 0])].filter(([square, far]) => far + back.get(square) === 4).length;
  });
  expect(count(await svg(), "rect")).toBe(count(plain, "rect") + onPaths);
  await expect(page).toHaveURL(/show=tree\+shortest/);
});

test("Copy gives the complete program in the chosen language", async ({ page, context, open }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await installClock(page);
  const board = await open("board=snakes&die=4");
  await stopClock(page);
  await board.press("Java");
  await expect(board.element.locator(".listing")).toContainText("roll <= 4");
  await board.press("Copy");
  await expect(board.element.getByRole("button", { name: "Copied" })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("public static void main");
});

test("the queue and the code fold away", async ({ open }) => {
  const board = await open("size=8");
  await board.element.locator(".code summary").click();
  await board.press("Step");
  await expect(board.element.locator(".listing")).toBeHidden();
});

const EXAMPLES = {
  "Down the side": 5,
  "So near, so far": 4,
  "The lonely centre": null,
  "The octagon": 100,
  "Stuck on one colour": null,
  "One good ladder": 3,
  "Four ladders": 5,
  "The snake that helps": 4,
  "The long ladder is a trap": 3,
  "Six snakes in a row": null,
  "The classic board": 7,
};

test("each example opens a board with the answer that it claims", async ({ page, open }) => {
  const board = await open();
  const distance = async (name) => {
    await openExamples(page);
    await page.getByRole("button", { name }).click();
    return board.element.evaluate((board) => board.result().distance);
  };
  for (const [name, answer] of Object.entries(EXAMPLES)) expect(await distance(name), name).toBe(answer);
  expect(await distance("A maze")).toBeGreaterThanOrEqual(40);
});

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("all is Korean, errors too, until the switch is pressed", async ({ page, open }) => {
    const board = await open("size=0");
    await expect(board.alert).toContainText("1부터 4096까지");
    await board.press("다음");
    expect(await said(board.caption)).toContain("정확히 이동 1회 만에 닿는 칸은 2개입니다.");
    await page.getByRole("button", { name: "English" }).click();
    await expect(board.caption).toContainText("are exactly");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await expect(page).toHaveURL(/lang=en/);
  });
});

test("the theme follows the system, on the canvas too", async ({ page, open }) => {
  const board = await open();
  const brightness = () =>
    board.element
      .locator("canvas")
      .evaluate(
        (canvas) => canvas.getContext("2d").getImageData(canvas.width / 2 + 20, canvas.height / 2 + 20, 1, 1).data[0],
      );
  await expect.poll(brightness).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(brightness).toBeLessThan(60);
});
