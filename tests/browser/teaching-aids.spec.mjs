// The layers, depth-first search and notes, with real clicks and keys.
import { withNotes } from "./slides.mjs";
import { expect, expectAccessible, said, test } from "./support.mjs";

const linked = (page, key) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get(key);
const expectNotes = (page, notes) => expect.poll(() => JSON.parse(linked(page, "notes"))).toEqual(notes);
const svgOf = (board) => board.element.evaluate(async (element) => (await element.export("svg")).text());

test("the switch puts each layer in a row, where pointing, keys and clicks work", async ({ page, open }) => {
  const board = await open("size=5&at=layer:2");
  const onBoard = await board.centre([1, 2]);
  await board.press("Layers");
  const [start, first, second] = await Promise.all(JSON.parse("[[0,0],[2,1],[1,2]]").map(board.centre));
  expect([start[1] < first[1], first[1] === second[1], first[0] < second[0]]).toEqual([true, true, true]);
  await expect.poll(() => linked(page, "layout")).toBe("graph");
  expect(await svgOf(board)).toMatch(/>2\u00a0moves<.*>4,4</);
  await board.hover([1, 2]);
  await expect(board.detail).toContainText("1,2 is 1 move away");
  await page.mouse.move(0, 0);
  await board.surface.focus();
  for (const key of ["Escape", "Enter", "ArrowDown", "ArrowLeft", "t"]) await page.keyboard.press(key);
  expect((await board.problem()).target).toEqual([2, 1]);
  await page.keyboard.press("l");
  expect(await board.centre([1, 2])).toEqual(onBoard);
});

test("a row that is too long says so, and offers zoom and a smaller board", async ({ page, open }) => {
  const board = await open("size=20&layout=graph");
  const warning = page.getByText("Too long to read here");
  await expect(warning).toBeVisible();
  await board.press("Zoom to read");
  await expect(warning).toBeHidden();
  await board.press("Fit the board");
  await board.press("Use a smaller board");
  await expect(warning).toBeHidden();
  expect((await board.problem()).size).toEqual([5, 5]);
});

test("the overlay draws each of a 3 x 3 board's eight edges once", async ({ open }) => {
  const board = await open("size=3");
  const segments = async () => (await svgOf(board)).match(/M[\d. ]+L/g)?.length ?? 0;
  const before = await segments();
  await board.element.getByLabel("Edges").check();
  expect((await segments()) - before).toBe(8);
});

test("depth-first search opens by name, and shows its stack and its line", async ({ page, open }) => {
  const board = await open("board=snakes&size=20&grain=move");
  await board.press("Depth-first search");
  await board.press("Step");
  await expect(page.locator("[part=stack] li")).toHaveText(["2", "1"]);
  await expect(page.locator(".line.lit")).toHaveText("if dfs(there): return True");
  await board.press("To end");
  await expect.poll(() => said(board.caption)).toMatch(/4 rolls.*19 rolls/);
  await board.press("Close");
  await expect.poll(() => linked(page, "versus")).toBe(null);
});

test("the right button marks and draws, again takes away, and undo brings back", async ({ page, open }) => {
  const board = await open("size=5&at=layer:1");
  const rightDrag = async (from, to) => {
    await board.hover(from);
    await page.mouse.down({ button: "right" });
    await board.hover(to);
    await page.mouse.up({ button: "right" });
  };
  const arrows = JSON.parse("[[[0,0],[2,1]]]");
  await rightDrag([0, 0], [2, 1]);
  await rightDrag([3, 3], [3, 3]);
  await expectNotes(page, [{ at: "layer:1", marks: [[3, 3]], arrows }]);
  await rightDrag([0, 0], [2, 1]);
  await expectNotes(page, [{ at: "layer:1", marks: [[3, 3]] }]);
  await board.press("Undo");
  await expectNotes(page, [{ at: "layer:1", marks: [[3, 3]], arrows }]);
  expect((await board.problem()).start).toEqual([0, 0]);
  await page.getByRole("button", { name: "Grid" }).click();
  await expectNotes(page, null);
  await page.getByRole("button", { name: "Knight" }).click();
  await expectNotes(page, [{ at: "layer:1", marks: [[3, 3]], arrows }]);
});

test("the keys write a note, which stays text on the page, in speech and in a picture", async ({ page, open }) => {
  const [board, text] = [await open("size=5"), "<img src=x> **2** & l n"];
  for (const name of ["Teach", "Notes"]) await page.getByRole("button", { name }).press("Enter");
  await page.keyboard.type(text);
  await page.getByRole("button", { name: "Arrow" }).press("Enter");
  await board.surface.focus();
  for (const key of ["Enter", "Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expectNotes(page, [{ at: "layer:0", text, arrows: JSON.parse("[[[0,0],[0,1]]]") }]);
  await expect(board.element.locator("p.unseen[role=status]")).toContainText(
    `Note: ${text} An arrow leads from 0,0 to 0,1.`,
  );
  await page.reload();
  await expect(page.getByRole("note")).toHaveText(text);
  expect(await svgOf(board)).toContain("&lt;img src=x&gt; **2** &amp; l n");
});

test("playing pauses at each note, and its dot and N lead there", async ({ page, open }) => {
  const notes = [
    { at: "move:12", text: "Between layers" },
    { at: "layer:3", text: "Three" },
  ];
  const board = await open(withNotes("size=8&speed=500", notes));
  const remark = page.getByRole("note");
  for (const { text } of notes) {
    await board.press("Play");
    await expect(remark).toHaveText(text);
  }
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
  await page.locator(".dots span").first().click();
  expect((await board.frame()).tick).toBe(12);
  await board.surface.press("n");
  await expect(remark).toHaveText("Three");
});

test("a GIF has a frame for a note between two layers, and rests on it", async ({ open }) => {
  const board = await open(withNotes("size=5&target=4,4&speed=5", [{ at: "move:12", text: "Between layers" }]));
  const bytes = await board.element.evaluate(async (element) => [...(await (await element.export("gif")).bytes())]);
  const frames = Buffer.from(bytes).toString("latin1").split("!\xf9\x04").slice(1);
  expect(frames.map((frame) => frame.charCodeAt(1) * 10)).toEqual([200, 200, 2500, 200, 200, 200, 2500]);
});

test("bad notes are refused, and the board keeps those that it had", async ({ page, open }) => {
  const board = await open(withNotes("size=5", [{ text: "Kept" }]));
  await board.element.evaluate((element) => element.setAttribute("notes", "[{"));
  await expect(board.alert).toContainText('notes is "[{"');
  await expect(page.getByRole("note")).toHaveText("Kept");
});

for (const [lang, theme, width] of [
  ["en", "dark", 1280],
  ["ko", "light", 390],
]) {
  test(`${lang}, ${width} px: all three pass axe-core and fit`, async ({ page, open }) => {
    await page.setViewportSize({ width, height: 800 });
    const notes = [{ text: "x".repeat(90), marks: [[40, 40]] }, { at: "layer:90" }, { at: "layer:1", text: "One" }];
    for (const link of ["size=12&layout=graph", "versus=dfs&at=layer:2"]) {
      await open(withNotes(`${link}&lang=${lang}&theme=${theme}`, notes));
      for (const name of [/^(Teach|가르치기)$/, /^(Notes on this board|이 판에 메모)$/])
        await page.getByRole("button", { name }).click();
      await expect(page.locator(".note-tools .lost")).toHaveCount(2);
      await expectAccessible(page);
      expect(await page.locator(".root").evaluate((root) => root.scrollWidth - root.clientWidth)).toBe(0);
    }
  });
}
