// The grid, and several starts on both boards that can have them.
import { readFile } from "node:fs/promises";
import { expect, expectAccessible, openExamples, said, test } from "./support.mjs";

const ADD_STARTS = "+\u00a0Start";
const startsOf = async (board) => (await board.problem()).starts?.join(" ");

/** The colour on the canvas near the top left corner of a square, clear of its disc. */
function colourOf(board, square) {
  return board.element.evaluate(async (element, square) => {
    await new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume)));
    const canvas = element.shadowRoot.querySelector("canvas");
    const [box, frame] = [element.squareRect(square), canvas.getBoundingClientRect()];
    const scale = canvas.width / frame.width;
    const [x, y] = [box.x + box.width * 0.12 - frame.x, box.y + box.height * 0.12 - frame.y];
    return canvas
      .getContext("2d")
      .getImageData(x * scale, y * scale, 1, 1)
      .data.join();
  }, square);
}

test("the grid has a tab, no chess colours, and four ways or eight", async ({ page, open }) => {
  const board = await open();
  expect(await colourOf(board, [2, 3])).not.toBe(await colourOf(board, [2, 4]));
  await page.getByRole("button", { name: "Grid", exact: true }).click();
  expect(await board.problem()).toMatchObject({ board: "grid", leap: [0, 1] });
  expect(await colourOf(board, [2, 3])).toBe(await colourOf(board, [2, 4]));
  await board.press("Edit");
  await board.element.locator(".edit").click();
  await board.press("Clear the walls");
  await board.press("Eight ways");
  await expectAccessible(page);
  await board.press("5");
  await board.press("Close");
  await board.press("To end");
  expect(await said(board.caption)).toContain("reached in 4 moves");
  await expect(page).toHaveURL(/#v=1&board=grid&size=5&start=0,0&target=4,4&leap=0,1;1,1&at=end$/);
  await expect(board.element.locator(".code")).toContainText("(1,1)");
});

for (const kind of ["grid", "knight"]) {
  test(`${kind}: starts are added, moved and removed by clicks and drags`, async ({ page, open }) => {
    const board = await open(`board=${kind}&walls=4,3`);
    await board.press(ADD_STARTS);
    await board.click([0, 0]);
    expect((await board.problem()).start).toEqual([0, 0]);
    await board.click([2, 6]);
    expect(await said(board.caption)).toContain("Both starts enter the queue at once");
    await board.drag([4, 1], [4, 4]);
    expect(await startsOf(board)).toBe("0,0 2,6 4,1 4,2 4,4");
    await board.click([4, 3]);
    await expect(board.alert).toContainText("4,3 is a wall");
    await board.drag([4, 1], [4, 2]);
    await board.click([0, 0]);
    expect(await startsOf(board)).toBe("2,6 4,4");

    await board.press("Target");
    await board.drag([4, 4], [1, 1]);
    expect((await board.frame()).queue.join(" ")).toBe("1,1 2,6");
    await page.reload();
    await expect.poll(() => startsOf(board)).toBe("1,1 2,6");
    await board.click([5, 5]);
    expect(await board.problem()).not.toHaveProperty("starts");
    await board.press("Undo");
    expect(await startsOf(board)).toBe("1,1 2,6");
  });
}

test("starts can be typed, and those that fit survive a resize and a maze", async ({ open }) => {
  const board = await open("board=grid");
  await board.element.locator(".edit").click();
  const field = board.element.getByRole("textbox", { name: "Start", exact: true });
  await field.fill("7,0; 1,1; 3,4");
  await field.blur();
  await expect(field).toHaveValue("1,1; 3,4; 7,0");
  await board.press("5");
  await board.press("Make a maze");
  expect(await board.problem()).toMatchObject({ board: "grid", size: [5, 5] });
  expect(await startsOf(board)).toBe("1,1 3,4");
});

test("with no target, the result is the greatest distance and the squares never reached", async ({ open }) => {
  const link = "board=grid&size=1x9&starts=0,0;0,4&walls=0,6&target=none&at=end";
  expect(await said((await open(link)).caption)).toContain("the farthest in 2 moves. 2 squares are never reached.");
  expect(await said((await open(`${link}&lang=ko`)).caption)).toContain("거리는 2입니다. 닿지 못한 칸은 2개입니다.");
});

for (const side of [10, 300]) {
  test(`a switch colours squares by their start, on a side of ${side}`, async ({ page, open }) => {
    const board = await open(`board=grid&size=${side}&starts=0,0;0,${side - 1}&target=none&at=end`);
    const at = (row, col) => colourOf(board, [row * side, col * side].map(Math.floor));
    const [near, far, mirrored] = [
      [0.2, 0.2],
      [0.8, 0.3],
      [0.8, 0.65],
    ];
    expect(await at(...near)).not.toBe(await at(...far));
    await page.getByLabel("Colour by start").check();
    expect(await at(...near)).toBe(await at(...far));
    expect(await at(...far)).not.toBe(await at(...mirrored));
    await expect(page).toHaveURL(/show=starts/);
  });
}

test("a saved picture has a token on each start", async ({ page, open }) => {
  await open("board=grid&size=6&starts=0,0;2,4;5,1&target=none&at=layer:1&show=starts");
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("button", { name: "Picture" }).click();
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "SVG" }).click();
  const svg = await readFile(await (await saving).path(), "utf8");
  // Each token is drawn twice: its halo, and itself.
  expect(svg.match(/M-27 0a27/g)).toHaveLength(6);
});

test("a quiz and the mistakes know of several starts", async ({ open }) => {
  const link = "board=grid&size=1x7&starts=0,0;0,6&target=0,5";
  let board = await open(`${link}&quiz=layer`);
  await board.click([0, 1]);
  await board.click([0, 5]);
  await board.press("Check");
  await expect(board.element).toContainText("1 of 1 right");
  board = await open(`${link}&mistake=first-start`);
  await expect(board.element).toContainText("it prints 5, and the answer is 1");
  await expect(board.element).toContainText("deque(starts)");
});

test("the grid's examples show what their cards ask about", async ({ page, open }) => {
  const board = await open();
  const choose = async (name) => {
    await openExamples(page);
    await page.getByRole("button", { name }).click();
    await page.keyboard.press("End");
  };
  const distance = () => board.element.evaluate((element) => element.result().distance);
  await choose("Four ways against eight");
  expect(await distance()).toBe(8);
  await board.element.locator(".edit").click();
  await board.press("Four ways");
  expect(await distance()).toBe(20);
  await board.press("Close");
  await choose("A spread from three starts");
  await expect(page.getByLabel("Colour by start")).toBeChecked();
  expect(await said(board.caption)).toContain("2 squares are never reached");
  await expectAccessible(page);
});

for (const lang of ["en", "ko"]) {
  test(`${lang}: three tabs, four tools and four switches fit side by side`, async ({ page, open }) => {
    for (const width of [320, 360, 390, 1000]) {
      await page.setViewportSize({ width, height: 800 });
      const board = await open(`board=grid&size=300&starts=0,0;9,9&at=end&lang=${lang}`);
      await board.click([150, 150]);
      await page.keyboard.press("Control+z");
      const controls = page
        .locator("header button, .toolbar button, .queue summary, .overlays label")
        .filter({ visible: true });
      await expect(page.locator(".overlays label")).toHaveCount(4);
      const boxes = await controls.evaluateAll((all) =>
        all.map((control) => ({ text: control.textContent, ...control.getBoundingClientRect().toJSON() })),
      );
      const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      const misplaced = boxes.filter((box) => box.right > width || boxes.some((other) => overlap(box, other)));
      expect(
        misplaced.map(({ text }) => text),
        `at ${width}`,
      ).toEqual([]);
    }
  });
}
