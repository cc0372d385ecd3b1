// The quiz and the comparison with a mistake.
import { expect, SNAKES, said, test } from "./support.mjs";

test("a layer is predicted right, then wrong, with a reason for each miss", async ({ page, open }) => {
  const board = await open();
  await board.press("Edit");
  await page.evaluate(() => {
    window.answers = [];
    document.addEventListener("bfs-answer", ({ detail }) => window.answers.push(detail.correct));
  });
  await board.press("Predict the next layer");
  await expect(board.element.locator(".timeline, .queue, .code, .detail, .transport")).toHaveCount(0);
  for (const square of [
    [1, 2],
    [2, 1],
    [4, 4],
    [4, 4],
  ])
    await board.click(square);
  await board.press("Check");
  expect(await said(board.caption)).toBe("Right. 2 squares are exactly 1 move away.");
  await page.keyboard.press("Enter");
  for (const square of [
    [1, 2],
    [7, 7],
    [0, 2],
  ])
    await board.click(square);
  await board.press("Check");
  const misses = await said(board.element.locator(".misses"));
  expect(misses).toContain("1,2 was already reached in 1 move. No move leads to 7,7 in this step.");
  expect(misses.match(/is missing/g)).toHaveLength(8);
  await expect(board.element.locator(".score")).toHaveText("1 of 2 right");
  expect(await page.evaluate(() => window.answers)).toEqual([true, false]);
  await expect(page).toHaveURL(/quiz=layer/);
});

test("a ladder's foot is explained, and picks work by keyboard", async ({ page, open }) => {
  const board = await open(`${SNAKES}&quiz=layer&at=layer:1`);
  await board.surface.focus();
  for (const key of ["Enter", "ArrowUp", "Shift+ArrowRight", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(board.element.getByRole("status")).toContainText("12 is not reached yet");
  await board.press("Check");
  await expect(board.element.locator(".misses")).toContainText("12 is a ladder's foot, so the token rests on 98.");
});

test("which square leaves the queue next", async ({ open }) => {
  const board = await open("quiz=square&at=layer:2");
  await board.click((await board.frame()).queue.at(-1));
  await expect(board.element.locator(".misses")).toContainText("joined later");
  await board.press("Next question");
  const { queue } = await board.frame();
  // Its equals cannot be told from the head by looking, so they are not offered.
  await board.click(queue[1]);
  await expect(board.element.locator(".actions button")).toHaveCount(4);
  await board.press(`${queue[0]}`);
  await expect(board.caption).toContainText("Right.");
});

test("whether a move is enqueued", async ({ open }) => {
  const board = await open("quiz=move");
  await board.press("Enqueued");
  expect(await said(board.caption)).toMatch(/^Not quite\..*off the board/);
  await board.press("Next question");
  expect(await said(board.caption)).toContain("tries 2,1");
  await board.press("Enqueued");
  await expect(board.caption).toContainText("Right.");
});

test("how many moves it will take, or that there is no way", async ({ page, open }) => {
  let board = await open("quiz=distance&target=1,1");
  await board.element.getByRole("spinbutton").fill("2");
  await page.keyboard.press("Enter");
  expect(await said(board.caption)).toMatch(/^Not quite\. 1,1 is first reached in 4 moves/);
  await board.press("Next question");
  await expect(board.caption).toContainText("Nothing is left to ask");
  board = await open("quiz=distance&size=3&target=1,1");
  await board.press("There is no way");
  await expect(board.caption).toContainText("Right.");
});

test("a quiz can be played to its end and begun again", async ({ open }) => {
  const board = await open("quiz=layer&size=4&target=3,3");
  for (let layer = 0; layer < 2; layer++) {
    await board.press("Check");
    await board.press("Next question");
  }
  await expect(board.caption).toContainText("Nothing is left to ask");
  await board.press("Start again");
  expect((await board.frame()).tick).toBe(0);
});

test("a large board asks for one square's share, large enough to click", async ({ open }) => {
  const board = await open("quiz=layer&size=1000&start=500,500");
  await expect(board.caption).toContainText("500,500 leaves the queue next");
  await expect
    .poll(() => board.element.evaluate((board) => board.squareRect([500, 500]).width))
    .toBeGreaterThanOrEqual(23.9);
  for (const down of [-2, -1, 1, 2])
    for (const way of [-1, 1]) await board.click([500 + down, 500 + way * (3 - Math.abs(down))]);
  await board.press("Check");
  await expect(board.caption).toContainText("Right.");
});

test("a large board asks for the distance of a near square, not of its far corner", async ({ page, open }) => {
  const board = await open("quiz=distance&size=1000");
  await expect(board.caption).toHaveText(/reach \d,\d\?/);
  await board.element.getByRole("spinbutton").fill("1");
  await page.keyboard.press("Enter");
  expect(await said(board.caption)).toMatch(/^Not quite\..* [2-5] moves/);
});

test("marking at dequeue is slow, and the two part at one step", async ({ page, open }) => {
  const board = await open("size=8");
  await board.press("Compare with a mistake");
  await expect(board.caption).toContainText("Slow here: the answer is right, but it enqueues 691 squares against 64.");
  await expect(board.element.locator(".line.removed", { hasText: "dist[there] =" })).toBeVisible();
  await board.press("Go to where they part");
  await expect(board.caption).toHaveText(/^Right: .*It is skipped\.\s+Mistaken: .*It joins the queue\.$/);
  const enqueued = async () =>
    (await board.element.locator(".pane > p").allTextContents()).map((text) => text.match(/(\d+) enqueued/)[1]);
  const [right, mistaken] = await enqueued();
  expect(Number(mistaken)).toBe(Number(right) + 1);
  await board.press("Step back");
  expect(await enqueued()).toEqual([right, right]);
  await expect(page).toHaveURL(/mistake=late-mark/);
});

test("a harmless mistake offers a board on which it fails", async ({ open }) => {
  const board = await open(`${SNAKES}&mistake=avoid-snakes`);
  await expect(board.caption).toContainText("Harmless here");
  await board.press("Show a board where it fails");
  await expect(board.caption).toContainText("Wrong here");
});

for (const [link, sentence] of [
  ["size=100&mistake=never-mark&at=end", /Stopped at the cap: after 2,000,000 enqueues/],
  ["board=snakes&jumps=3-9,9-3&mistake=chained-jumps", /never ends/],
  ["size=1001&mistake=stack", /too large to compare/],
]) {
  test(`a comparison says why it has no answer: ${link}`, async ({ open }) => {
    await expect((await open(link)).caption).toHaveText(sentence);
  });
}

for (const [jumps, printed, name] of [
  ["2-60,30-98,65-25", 6, "Snakes avoided"],
  ["2-92,94-3,95-4,96-5,97-6,98-7", 3, "Jumps taken as optional"],
]) {
  test(`the answer ${printed} is traced to: ${name}`, async ({ page, open }) => {
    const board = await open(`board=snakes&jumps=${jumps}&mistake=stack`);
    const ask = async (answer) => {
      await page.getByLabel("My program printed").fill(`${answer}`);
      await board.press("Find the mistake");
    };
    await ask(4);
    await expect(board.element.locator(".diagnosis")).toContainText("4 is the right answer");
    await ask(999);
    await expect(board.element.locator(".diagnosis")).toContainText("None of the known mistakes");
    await ask(printed);
    await expect(board.caption).toContainText(`it prints ${printed}`);
    await board.press(name);
    await expect(board.caption).toContainText(`it prints ${printed}, and the answer is 4`);
  });
}
