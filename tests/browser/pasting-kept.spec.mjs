// A paste is never lost, glued to another, or taken for something else.
import { mkdirSync } from "node:fs";
import { expect, paste, test } from "./support.mjs";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const SAMPLE = "3\n8\n0 0\n7 0\n100\n0 0\n30 50\n10\n1 1\n1 1\n";
const MANY = "a1 h8\nb1 c3\n".repeat(50_000);
const button = (page, name) => page.getByRole("button", { name });
const box = (page) => page.locator("dialog textarea").first();

test("100,000 cases outlast a stray key, and only a few of them are laid out", async ({ page, open }) => {
  await open();
  await paste(page, MANY);
  await button(page, "All answers").click();
  await page.keyboard.press("Space");
  await box(page).press("x");
  await expect(page.locator("dialog")).toContainText("100,000 cases");
  expect((await box(page).inputValue()).length).toBeLessThan(2000);
  await expect(page.locator(".cases tr")).toHaveCount(51);
  await button(page, "Later cases").click();
  await expect(page.locator(".cases tr").nth(2)).toHaveText(/Case 52\s+8 × 8: b1 → c3\s+1/);
});

test("reading a long text can be cancelled and taken up, and its refusal names the line", async ({ page, open }) => {
  // The first worker never hears its text.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = () => Object.assign(Worker.prototype, { postMessage });
  });
  await open();
  await paste(page, `${MANY.slice(0, 120_000)}a1 z9\n`);
  await expect(page.getByRole("progressbar", { name: "Reading this long text" })).toBeVisible();
  await button(page, "Cancel").click();
  await button(page, "Go on").click();
  await expect(page.getByRole("alert")).toContainText("line 20001:");
  await expect(page.locator("dialog mark")).toContainText("z9");
});

test("where workers are forbidden, a long text is still read", async ({ page, open }) => {
  await page.addInitScript(() => delete window.Worker);
  await open();
  await paste(page, MANY.slice(0, 120_000));
  await expect(page.locator(".strip")).toContainText("case 1 of 20,000 · answer 6");
});

test("the cases outlast a stray paste", async ({ page, open }) => {
  await open();
  await paste(page, SAMPLE);
  await expect(page.locator(".strip")).toBeVisible();
  await paste(page, "oops");
  await expect(box(page)).toHaveValue("oops");
  await button(page, "Bring back").click();
  await expect(box(page)).toHaveValue(SAMPLE);
  await box(page).fill("oops");
  await page.keyboard.press("Escape");
  await button(page, "All answers").click();
  await expect(page.locator(".cases td:last-child")).toHaveText(["5", "28", "0"]);
});

test("a paste comes back with its board: by Back, by Undo and by a reload", async ({ page, open }) => {
  await open();
  const strip = page.locator(".strip");
  await paste(page, SAMPLE);
  await button(page, "Next case").click();
  await expect(strip).toContainText("case 2 of 3 · answer 28");
  await page.goBack();
  await expect(strip).toContainText("case 1 of 3 · answer 5");
  await paste(page, "1\n5\n0 0\n1 2");
  await expect(strip).toContainText("answer 1");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(strip).toContainText("case 1 of 3 · answer 5");
  await button(page, "Next case").click();
  await page.reload();
  await expect(strip).toContainText("case 2 of 3 · answer 28");
});

test("a paste that version 1 stored is found again", async ({ page, open }) => {
  const board = '{"board":"knight","size":[8,8],"start":[6,4],"target":[4,4],"leap":[1,2],"walls":""}';
  const stored = JSON.stringify({ board, index: 1, text: "a1 h8\ne2 e4", format: "uva-439" });
  await open("size=8&start=6,4&target=4,4");
  await page.evaluate((stored) => localStorage.setItem("bfs-board:1:paste", stored), stored);
  await page.reload();
  await expect(page.locator(".strip")).toContainText("UVa 439 · case 2 of 2 · answer 2");
});

test("a second sample replaces the first in the box, and a missing line mends it", async ({ page, open }) => {
  await open();
  await button(page, "Paste input").click();
  await paste(page, SAMPLE);
  await paste(page, "1 1\n3 97\n98 4");
  await expect(box(page)).toHaveValue("1 1\n3 97\n98 4");
  await box(page).fill("1\n8\n");
  await paste(page, "0 0\n7 0");
  await expect(box(page)).toHaveValue("1\n8\n0 0\n7 0");
  await expect(page.locator("dialog")).toContainText("answer 5");
});

test("a sample pasted into the box for an answer is read as a sample", async ({ page, open }) => {
  const board = await open();
  await paste(page, SAMPLE);
  await board.press("Compare with a mistake");
  await board.element.getByLabel("My program printed").focus();
  await paste(page, "7");
  await expect(board.element.getByLabel("My program printed")).toHaveValue("7");
  await paste(page, "1 1\n3 70\n80 5");
  await expect(page.locator(".strip")).toContainText("Snakes (BOJ 16928) · answer 6");
});

test("a file that holds no text is named, and the text before it stays", async ({ page, open }) => {
  await open();
  await button(page, "Paste input").click();
  await paste(page, SAMPLE);
  for (const [name, buffer, message] of [
    ["empty.txt", Buffer.alloc(0), "The file empty.txt is empty."],
    ["board.png", await page.screenshot(), "board.png is not a text file."],
  ]) {
    await page.locator("input[type=file]").setInputFiles({ name, buffer, mimeType: "" });
    await expect(page.locator("dialog [role=alert]")).toHaveText(message);
    await expect(box(page)).toHaveValue(SAMPLE);
  }
});

test("a dropped folder is refused by name", async ({ page, open }, testInfo) => {
  await open();
  const folder = testInfo.outputPath("tests");
  mkdirSync(folder, { recursive: true });
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
  await expect(page.locator("dialog [role=alert]")).toContainText("tests cannot be read");
});

test("a case is opened by its number only on Enter", async ({ page, open }) => {
  await open();
  await paste(page, `${"a1 h8\n".repeat(59)}e2 e4`);
  await button(page, "All answers").click();
  await page.getByLabel("Open case number").fill("59");
  await page.keyboard.press("ArrowUp");
  await expect(page.locator("dialog")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page.locator(".strip")).toContainText("case 60 of 60 · answer 2");
  await expect(page.locator("dialog")).toBeHidden();
});

test("chess squares keep their names, until an input counts rows and columns again", async ({ page, open }) => {
  const board = await open();
  await paste(page, "e2 e4");
  await expect(board.caption).toContainText("begins on e2");
  await paste(page, SAMPLE);
  await expect(board.caption).toContainText("begins on 0,0");
});
