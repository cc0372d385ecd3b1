// A teacher sets homework, students do it, and the teacher marks it.
import { readFileSync } from "node:fs";
import { answer, openExercises, overflowing, press, saved } from "./exercises.mjs";
import { drive, expect, expectAccessible, fileUrl, said, test } from "./support.mjs";

const PINNED = JSON.parse(readFileSync("tests/pinned-homework.json", "utf8"));
const [KNIGHT, SNAKES, GRID] = PINNED;

async function begin(page, name) {
  await page.getByLabel(/Your name or number|이름 또는 번호/).fill(name);
  await page.keyboard.press("Enter");
}

test("two students do a teacher's homework, one reloading, and the CSV has their marks", async ({
  page,
  open,
  browser,
}, testInfo) => {
  await open();
  await openExercises(page, "Homework");
  await page.getByLabel("Title").fill("Week <3>");
  await page.getByLabel("Instructions").fill("By <b>Friday</b>.");
  await page.getByLabel("Questions").selectOption("6");
  await press(page, "Make the homework");
  const link = await page.getByLabel("Homework link").inputValue();
  const file = await saved(page, "Save Week-3.html", testInfo);

  const first = await browser.newPage();
  const requests = [];
  await first.goto(link);
  first.on("request", (request) => requests.push(request.url()));
  await expect(first.getByText("By <b>Friday</b>.")).toBeVisible();
  await expect(first.getByText("This is practice, not an exam")).toBeVisible();
  await begin(first, "김 민수".normalize("NFD"));
  const firstBoard = await drive(first.locator("bfs-board")).problem();
  for (const nth of [0, 1, 2]) await answer(first, nth, nth !== 1);
  await first.reload();
  for (const nth of [3, 4, 5]) await answer(first, nth, nth !== 4);
  await expect(first.getByRole("heading", { name: "Finished: 4 of 6 right" })).toBeFocused();
  const receipt = await first.getByLabel("Your receipt").inputValue();
  expect([first.url(), requests]).toEqual([link, [link.split("#")[0]]]);

  const second = await browser.newPage();
  await second.goto(fileUrl(file));
  await begin(second, "=1+1");
  expect(await drive(second.locator("bfs-board")).problem()).not.toEqual(firstBoard);
  for (const nth of [0, 1, 2, 3, 4, 5]) await answer(second, nth, nth !== 4);
  const receiptFile = await saved(second, "Save as a file", testInfo);
  await second.getByRole("link", { name: "Watch the whole search" }).click();
  await expect(second.getByRole("button", { name: "Step", exact: true })).toBeVisible();
  await second.goBack();
  await expect(second.getByText("Finished: 5 of 6 right")).toBeVisible();

  await press(page, "Marking");
  await page.getByLabel("Class list").fill("No\tName\n1\t김민수\n2\t=1+1\n3\tAda\n");
  const quoted = receipt.replace(/(.{30})/g, "$1\n> ");
  const cutOff = receipt.split("\n")[1].slice(0, 50);
  await page.getByLabel("Receipts").fill(`Dear teacher,\n> ${quoted}\n${cutOff}\nand ${GRID.receipt}\n> ${GRID.link}`);
  await press(page, "Mark");
  await page.locator(".intake [type=file]").setInputFiles(receiptFile);
  await expect(page.locator(".marks tbody tr")).toHaveText([/1 김민수\s*4\s\/\s6/, /2 =1\+1\s*5\s\/\s6/]);
  await expect(page.locator(".missing")).toHaveText("3 Ada");
  await expect(page.locator(".refused li")).toHaveText([
    /김 민수.*line \d+.*cut off/,
    new RegExp(`${GRID.name}.*other homework`),
  ]);
  await expect(page.locator(".hardest li")).toHaveText([/2 of 2 Q5/, /1 of 2 Q2/]);
  expect(readFileSync(await saved(page, "Save CSV", testInfo), "utf8").split("\r\n")).toEqual([
    "\ufeffName,Score,Out of,Q1,Q2,Q3,Q4,Q5,Q6,Note",
    "1 김민수,4,6,1,0,1,1,0,1,",
    "2 =1+1,5,6,1,1,1,1,0,1,",
    "3 Ada,,6,,,,,,,Missing.",
    "",
  ]);

  await press(page, "Question 2, wrong, 김 민수");
  const opened = drive(page.locator(".exercises bfs-board"));
  expect(await opened.problem()).toEqual(firstBoard);
  expect(await said(opened.element.locator(".misses"))).toContain(
    `${firstBoard.start} was already reached in 0 moves.`,
  );
  await opened.press("Back to the marks");
  await expect(page.getByRole("button", { name: "Question 2, wrong" })).toBeFocused();

  await page.reload();
  await openExercises(page, "Marking");
  await press(page, "Clear the receipts");
  await press(page, "Undo clearing");
  await expect(page.locator(".marks tbody tr")).toHaveCount(2);
});

test("a paste is marked at once, finds its homework, and can be given to a student", async ({
  page,
  open,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const paste = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.getByLabel("Receipts").press("Control+v");
  };
  await open();
  await openExercises(page, "Marking");
  await page.getByLabel("Class list").fill(`1\t${GRID.name}\n2\t${GRID.name}`);
  for (const text of [GRID.link, KNIGHT.link, `Dear teacher,\n${GRID.receipt}`]) await paste(text);
  await expect(page.locator(".results")).toHaveText(/^\s*1 receipt came for .*\s*Mark that homework\s*$/);
  await press(page, "Mark that homework");
  await expect(page.locator(".missing")).toHaveText(`1 ${GRID.name}, 2 ${GRID.name}`);
  await page.getByLabel("The student who typed").selectOption(`2 ${GRID.name}`);

  await page.reload();
  await openExercises(page, "Marking");
  await expect(page.locator(".marks tbody th")).toHaveText([`2 ${GRID.name}`]);
  await expect(page.locator(".missing")).toHaveText(`1 ${GRID.name}`);
  await page.locator(".answer").first().click();
  await expect(page.locator(".exercises bfs-board")).toBeInViewport({ ratio: 1 });
  await press(page, "Back to the marks");
  await page.getByLabel("The student who typed").selectOption("");
  await expect(page.locator(".marks tbody th")).toHaveText([GRID.name]);
});

test("marking in two tabs loses the receipts of neither", async ({ page, open, context }) => {
  const mark = async (tab, text) => {
    await tab.getByLabel("Receipts").fill(text);
    await press(tab, "Mark");
  };
  await open();
  const other = await context.newPage();
  await other.goto(page.url());
  for (const tab of [page, other]) await openExercises(tab, "Marking");
  await mark(page, GRID.link);
  await mark(other, GRID.link);
  await mark(other, GRID.receipt);
  await expect(page.locator(".marks tbody th")).toHaveText([GRID.name]);
  await mark(page, KNIGHT.receipt);
  await other.reload();
  await openExercises(other, "Marking");
  await expect(other.locator(".marks tbody th")).toHaveText([GRID.name]);
});

test("homework with new instructions is listed once, and only a link that works is offered", async ({ page, open }) => {
  await open();
  await openExercises(page, "Homework");
  for (const instructions of ["By Friday.", "By Monday."]) {
    await page.getByLabel("Instructions").fill(instructions);
    await press(page, "Make the homework");
  }
  await expect(page.getByRole("button", { name: /^(Save|Copy)/ })).toHaveText([/^Save/]);
  await press(page, "Marking");
  await expect(page.getByLabel("Homework to mark").getByRole("option")).toHaveCount(1);
});

test("nothing steps ahead or shares, keys alone answer, and a double click answers once", async ({ page, open }) => {
  // The link is pasted into a tab that already shows a board.
  await open();
  await page.evaluate((link) => location.assign(`#${link}`), SNAKES.link);
  await press(page, "Start");
  await expect(page.getByRole("alert")).toContainText("Type your name or number");
  await begin(page, "Ada");
  const board = drive(page.locator("bfs-board"));
  await expect(page.getByRole("spinbutton")).toBeFocused();
  await page.keyboard.type("99");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "Next question" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(board.surface).toBeFocused();
  for (const key of ["ArrowRight", "End", ".", " ", "Enter", "ArrowRight", "g", "t", "Enter"])
    await page.keyboard.press(key);
  expect((await board.frame()).tick).toBe(0);
  await expect(page.getByRole("button")).toHaveText(["한국어", "Not you?", "Check"]);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Answer given: 2", { exact: true })).toBeVisible();
  await board.press("Next question");
  await page.getByRole("button", { name: "Check" }).dblclick();
  await expect(page.getByText("Question 3 of")).toBeVisible();
});

test("stored progress opens, and without storage a reload still keeps the place", async ({ page }) => {
  await page.goto(`/index.html#${KNIGHT.link}`);
  await page.evaluate(
    ([key, value]) => localStorage.setItem(key, value),
    [KNIGHT.storedAs, `[7, "x", "${KNIGHT.receipt}"]`],
  );
  await page.reload();
  await press(page, `Go on as ${KNIGHT.name}`);
  await expect(page.getByLabel("Your receipt")).toHaveValue(new RegExp(KNIGHT.receipt));

  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { value: null }));
  await page.reload();
  await press(page, "Not you?");
  await begin(page, "Bo");
  await answer(page, 0);
  await page.reload();
  await expect(page.getByText("Question 2 of")).toBeVisible();
  await expect(page.getByText("This browser stores nothing")).toBeVisible();
});

test("a link that is cut off says so", async ({ page }) => {
  await page.goto(`/index.html#${KNIGHT.link.slice(0, -9)}`);
  await expect(page.getByRole("alert")).toContainText("This homework link is cut off");
});

for (const [locale, colorScheme, width, { link, receipt }] of [
  ["en", "dark", 390, SNAKES],
  ["ko", "light", 390, GRID],
]) {
  test.describe(`${locale}, ${colorScheme}, ${width} px`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 800 }, reducedMotion: "reduce" });

    test("each screen passes axe-core, and fits", async ({ page, open }) => {
      const examine = async () => {
        await expectAccessible(page);
        expect(await page.evaluate(overflowing)).toEqual([]);
      };
      await open();
      await openExercises(page, /^(Worksheets|학습지)$/);
      await examine();
      await press(page, /^(Homework|숙제)$/);
      await press(page, /^(Make the homework|숙제 만들기)$/);
      await examine();
      await press(page, /^(Marking|채점)$/);
      for (const text of [link, `${receipt} ${KNIGHT.receipt}`]) {
        await page.locator(".intake textarea").fill(text);
        await press(page, /^(Mark|채점하기)$/);
      }
      await expect(page.locator(".marks tbody tr")).toHaveCount(1);
      await examine();
      await page.locator(".answer").first().click();
      await examine();

      await page.goto("about:blank");
      await page.goto(`/index.html#${link}`);
      await examine();
      await begin(page, "7");
      await examine();
      for (const nth of [0, 1, 2, 3, 4, 5]) await answer(page, nth, nth !== 2);
      await examine();
    });
  });
}

test("homework on a graph is set, done in Korean by its nodes' names, and marked", async ({ page, open, context }) => {
  await open();
  await openExercises(page, "Homework");
  await press(page.locator(".exercises"), "Graph");
  await page.getByLabel("Questions").selectOption("6");
  await press(page, "Make the homework");
  const student = await context.newPage();
  await student.goto(`${await page.getByLabel("Homework link").inputValue()}&lang=ko`);
  await begin(student, "7");
  await expect(student.locator("bfs-board .mode")).not.toContainText("칸");
  for (const nth of [0, 1, 2, 3, 4, 5]) await answer(student, nth, nth !== 2);
  await press(page, "Marking");
  await page.getByLabel("Receipts").fill(await student.getByLabel("제출 코드").inputValue());
  await press(page, "Mark");
  await expect(page.locator(".marks tbody tr")).toHaveText([/7\s*5\s\/\s6/]);
  await expect(page.locator(".hardest li")).toHaveText([/all nodes at distance 2/]);
});
