// A class is a document: its list, its homework and its receipts.
import { readFileSync, writeFileSync } from "node:fs";
import { wasm } from "../node/support/internals.mjs";
import { answer, openExercises, overflowing, press, saved } from "./exercises.mjs";
import { expect, expectAccessible, fileUrl, test } from "./support.mjs";

const [KNIGHT, , GRID] = JSON.parse(readFileSync("tests/pinned-homework.json", "utf8"));
const [{ localStorage: VERSION_1 }] = JSON.parse(readFileSync("tests/pinned-storage.json", "utf8"));
const LOCAL_PAGE = fileUrl("dist/index.html");

const receiptOf = (link, name) => new wasm.Homework(link).begin(name).receipt;
const marked = (page) => page.locator(".marks tbody th");
const stored = (page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state]));

async function mark(page, ...texts) {
  for (const text of texts) {
    await page.getByLabel("Receipts").fill(text);
    await press(page, "Mark");
  }
}

async function openClassFile(page, path) {
  await press(page, "Classes");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open a saved class")]);
  await chooser.setFiles(path);
}

/** Whether the page would have the browser ask before it is left. */
function asksBeforeLeaving(page) {
  return page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
}

/** The class of the pinned storage and of the pinned file. */
async function expectPinnedClass(page) {
  await press(page, /^(Marking|채점)$/);
  await expect(marked(page)).toHaveText(["2 학생 나", "3 Student Cee"]);
  await expect(page.locator(".missing")).toHaveText("1 Student A");
  await press(page, /^(Mark that homework|그 숙제 채점하기)$/);
  await expect(marked(page)).toHaveText(["1 Student A"]);
}

async function storeAsVersion1(page) {
  await page.evaluate((dump) => Object.assign(localStorage, dump), { ...VERSION_1, "bfs-board:1:language": '"en"' });
}

const hasVersion1 = async (page) => /bfs-board:1:(marking|exercises)/.test(await stored(page));

/** The page as a local file, with the class that version 1 stored there. */
async function openLocalVersion1(page, open) {
  await open("", LOCAL_PAGE);
  await storeAsVersion1(page);
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.includes(":homework:")) localStorage.removeItem(key);
  });
  await openExercises(page, "Classes");
  await page.reload();
  await expect(page.getByText("An earlier version stored Class 1")).toBeVisible();
}

/** As in Firefox and Safari, which can only download. */
const removeSavePicker = (page) => page.addInitScript(() => Object.assign(window, { showSaveFilePicker: undefined }));

test("the table that was read is shown, and the teacher's choices in it outlast a reload", async ({ page, open }) => {
  await open();
  await openExercises(page, "Classes");
  await page.getByLabel("Class list").fill("Tutor,Tutee\nMs Ash,Ana\nMr Fir,Ben\nMs Yew,Cy");
  const students = page.locator(".read-table tbody tr:not(.dropped) th");
  await page.getByLabel("Column 1").selectOption("Not used");
  await page.getByLabel("Column 2").selectOption("Name");
  for (const row of [1, 3]) await page.getByLabel(`Row ${row} is a student`).uncheck();
  await page.reload();
  await expect(students).toHaveText(["Ana", "Cy"]);
  await expectAccessible(page);

  const list = page.locator(".class-list [type=file]");
  await list.setInputFiles({
    name: "7A.xlsx",
    mimeType: "application/zip",
    buffer: Buffer.from("PK\x03\x04\0\0\0\x08\0\x01."),
  });
  await expect(page.getByRole("alert")).toContainText("7A.xlsx is not a text file");
  await list.setInputFiles({
    name: "7A.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("\ufeff이름\r\n박하늘", "utf16le"),
  });
  await expect(students).toHaveText(["박하늘"]);
  await press(page, "Bring back the earlier list");
  await expect(students).toHaveText(["Ana", "Cy"]);
});

test("each class has its own list and marks, and another list gets no old mark", async ({ page, open }) => {
  await open();
  await openExercises(page, "Marking");
  await page.getByLabel("Class list").fill("7\tAna\n8\tBen");
  await mark(page, GRID.link, receiptOf(GRID.link, "7"));
  await expect(marked(page)).toHaveText(["7 Ana"]);
  await page.getByLabel("Class list").fill("7\tCy\n8\tDi");
  await expect(page.locator(".marks tbody tr")).toHaveText([/7 Ana.*No longer on the class list/s]);
  await expect(page.locator(".missing")).toHaveText("7 Cy, 8 Di");
  await page.getByLabel("Class list").fill("7\tAl\n8\tAna\n9\tBen");
  await expect(marked(page)).toHaveText(["8 Ana"]);

  await press(page, "Classes");
  await press(page, "New class");
  await page.getByLabel("Name of the class").fill("7B");
  await press(page, "Marking");
  await page.getByLabel("Class list").fill("7\tCy");
  await mark(page, receiptOf(GRID.link, "Cy"));
  await expect(page.locator(".results")).toContainText("That is homework of Class 1.");
  await press(page, "Mark in this class");
  await page.reload();
  await expect(marked(page)).toHaveText(["7 Cy"]);
  await page.getByLabel("Open class").selectOption("Class 1");
  await expect(marked(page)).toHaveText(["8 Ana"]);

  await press(page, "Classes");
  await page.getByRole("button", { name: "Delete this class" }).dblclick();
  await expect(page.getByLabel("Name of the class")).toHaveValue("7B");
  await press(page, "Bring back the deleted class");
  await press(page, "Marking");
  await expect(marked(page)).toHaveText(["8 Ana"]);
});

test("no homework pushes out another, and each is given out, cleared and deleted alone", async ({ page, open }) => {
  const terms = { ...GRID.terms, title: "Quiz", questions: 6 };
  const links = Array.from({ length: 22 }, (_, seed) => wasm.Homework.set({ ...terms, seed: `${seed}` }).link);
  const [first, last] = [links[0], links.at(-1)];
  await open();
  await openExercises(page, "Marking");
  const files = links.map((link, nth) => ({ name: `${nth}.html`, mimeType: "text/html", buffer: Buffer.from(link) }));
  await page.locator(".intake [type=file]").setInputFiles(files);
  await expect(page.getByLabel("Homework to mark").getByRole("option")).toHaveCount(22);
  await mark(page, ["Ana", "Ben"].map((name) => `${receiptOf(first, name)} ${receiptOf(last, name)}`).join("\n"));
  await press(page, "Clear the receipts");
  await page.reload();
  await press(page, "Mark that homework");
  await press(page, "Details: Ana");
  await press(page, "Remove");
  await expect(marked(page)).toHaveText(["Ben"]);

  await press(page, "Homework");
  const oldest = page.locator(".items li").last();
  await expect(oldest).toContainText(/Quiz \(#1, Seed 0, .*1 receipt/s);
  await press(oldest, "Give out");
  await expect(page.getByLabel("Homework link")).toHaveValue(new RegExp(`#${first}$`));
  await press(oldest, "Delete");
  await expect(page.locator(".items li")).toHaveCount(21);
  await press(page, "Bring back the deleted homework");
  await expect(oldest).toContainText("1 receipt");
});

test("a second tab overwrites neither the list nor the form of the first", async ({ page, open, context }) => {
  await open();
  const other = await context.newPage();
  await other.goto(page.url());
  for (const tab of [page, other]) await openExercises(tab, "Worksheets");
  await page.getByLabel("Class list").fill("Ana\nBen");
  for (const [tab, text] of [
    [page, "first"],
    [other, "second"],
  ])
    for (const label of ["Title", "Seed"]) await tab.getByLabel(label).fill(text);
  await expect(other.getByLabel("Class list")).toHaveValue("Ana\nBen");
  await page.reload();
  await expect(page.getByLabel("Class list")).toHaveValue("Ana\nBen");
  for (const label of ["Title", "Seed"]) await expect(page.getByLabel(label)).toHaveValue("first");
});

test("with the storage full, receipts are marked, the page says so, and the class can be saved", async ({
  page,
  open,
}, testInfo) => {
  await open();
  await openExercises(page, "Marking");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await mark(page, GRID.link, GRID.receipt);
  await expect(marked(page)).toHaveText([GRID.name]);
  await expect(page.getByRole("alert")).toContainText("not saved");
  await press(page, "Classes");
  expect(readFileSync(await saved(page, "Save the class", testInfo), "utf8")).toContain(GRID.receipt);
});

test("what version 1 stored opens whole, with the students' progress", async ({ page, open }) => {
  await open();
  await storeAsVersion1(page);
  await openExercises(page, "Homework");
  await page.reload();
  await expect(page.getByLabel("Title")).toHaveValue("2주차");
  await expect(page.getByLabel("Seed")).toHaveValue("4101");
  await expectPinnedClass(page);
  expect(await stored(page)).not.toMatch(/bfs-board:1:(marking|exercises)/);

  await page.goto("about:blank");
  await page.goto(`/index.html#${JSON.parse(VERSION_1["bfs-board:1:marking"]).known[0].link}`);
  await expect(page.getByRole("button", { name: /^Go on as/ })).toHaveCount(3);
  await press(page, "Go on as 학생 나");
  await expect(page.getByLabel("Your receipt")).toHaveValue(
    new RegExp(JSON.parse(VERSION_1["bfs-board:1:homework:4152876104"])[0]),
  );
});

test("the pinned class file opens, once, and a damaged or newer one is named", async ({ page, open }, testInfo) => {
  await open();
  await openExercises(page, "Classes");
  for (const _ of [1, 2]) await openClassFile(page, "tests/pinned-class.json");
  await expectPinnedClass(page);
  await press(page, "Programs");
  await expect(page.locator(".marks tbody th")).toHaveText(["1 Student A", "2 학생 나", "3 Student Cee"]);
  await expect(page.locator(".marks tbody b")).toHaveText(["90", "0", "–"]);
  await expect(page.locator(".marks .remarks")).toHaveText(["", "Misses a move or a start.", /cannot run Java/]);
  await press(page, "Assignment");
  await expect(page.getByRole("heading", { name: "Forest fire" })).toBeVisible();
  const text = readFileSync("tests/pinned-class.json", "utf8");
  for (const [changed, message] of [
    [text.slice(0, 900), "cut off or changed"],
    [text.replace('"version": 1', '"version": 99'), "newer BFS Board"],
    ["Ana\nBen", "not a class"],
  ]) {
    writeFileSync(testInfo.outputPath("other.json"), changed);
    await openClassFile(page, testInfo.outputPath("other.json"));
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await expect(page.getByLabel("Open class")).toHaveCount(0);
});

test("on file://, no name is stored, leaving asks first, and the file opens elsewhere", async ({
  page,
  open,
}, testInfo) => {
  await removeSavePicker(page);
  await openLocalVersion1(page, open);
  expect(await asksBeforeLeaving(page)).toBe(false);
  await page.getByLabel("Name of the class").fill("7A");
  expect(await asksBeforeLeaving(page)).toBe(true);
  const file = await saved(page, "Save the class", testInfo);
  await press(page, "The file is there");
  expect(await asksBeforeLeaving(page)).toBe(false);
  await expectPinnedClass(page);
  await mark(page, GRID.link, GRID.receipt);
  expect(await asksBeforeLeaving(page)).toBe(true);
  expect(await stored(page)).not.toMatch(/Student|학생|BFS1|7A/);

  await open();
  await openExercises(page, "Classes");
  await openClassFile(page, file);
  await expect(page.getByLabel("Name of the class")).toHaveValue("7A");
  await expectPinnedClass(page);
});

test("on file://, a download is no proof of a file, but opening that file is", async ({ page, open }, testInfo) => {
  await removeSavePicker(page);
  await openLocalVersion1(page, open);
  await page.getByLabel("Name of the class").fill("7A");
  await page.getByRole("button", { name: "Save the class" }).dblclick();
  await expect(page.getByText("Is 7A.class.json among your downloads?")).toBeVisible();
  expect([await asksBeforeLeaving(page), await hasVersion1(page)]).toEqual([true, true]);

  await press(page, "Marking");
  await mark(page, GRID.link, GRID.receipt);
  await expect(page.getByText("7A has changes that are lost")).toBeVisible();
  await expect(page.getByRole("button", { name: "The file is there" })).toHaveCount(0);
  await openClassFile(page, await saved(page, "Save the class", testInfo));
  await expect.poll(() => asksBeforeLeaving(page)).toBe(false);
  expect(await hasVersion1(page)).toBe(false);
  await expect(page.getByLabel("Open class")).toHaveCount(0);
});

test("on file://, a save dialog counts only once its file is written, and for what that holds", async ({
  page,
  open,
}) => {
  // No test can press the system's dialog, so this one stands in for it.
  await page.addInitScript(() => {
    window.showSaveFilePicker = () =>
      new Promise((resolve, reject) => {
        const choose = (close) =>
          resolve({ createWritable: () => ({ write: (text) => Object.assign(window, { written: text }), close }) });
        window.dialog = {
          cancel: () => reject(new DOMException("", "AbortError")),
          fullDisk: () => choose(() => Promise.reject(new DOMException("", "QuotaExceededError"))),
          save: () => choose(() => {}),
        };
      });
  });
  const endDialog = (how) => page.evaluate((how) => window.dialog[how](), how);
  const state = async () => ({ asks: await asksBeforeLeaving(page), hasVersion1: await hasVersion1(page) });
  await openLocalVersion1(page, open);
  await page.getByLabel("Name of the class").fill("7A");
  await press(page, "Save the class");
  await endDialog("cancel");
  expect(await state()).toEqual({ asks: true, hasVersion1: true });
  await expect(page.getByText("7A has changes that are lost")).toBeVisible();

  await press(page, "Save the class");
  await Promise.all([page.waitForEvent("download"), endDialog("fullDisk")]);
  await expect(page.getByRole("button", { name: "The file is there" })).toBeVisible();
  expect(await state()).toEqual({ asks: true, hasVersion1: true });

  await press(page, "Save the class");
  await page.getByLabel("Name of the class").fill("7B");
  await endDialog("save");
  expect(await state()).toEqual({ asks: true, hasVersion1: false });
  await press(page, "Save the class");
  await endDialog("save");
  expect(await state()).toEqual({ asks: false, hasVersion1: false });
  expect(JSON.parse(await page.evaluate(() => window.written))).toMatchObject({ name: "7B", receipts: [{}, {}, {}] });
});

test("on file://, a student's work goes on without their name being stored, and a namesake is asked", async ({
  page,
  context,
}) => {
  const begin = async (tab, name) => {
    await tab.getByLabel("Your name or number").fill(name);
    await press(tab, "Start");
  };
  await page.goto(`${LOCAL_PAGE}#${KNIGHT.link}`);
  await begin(page, "Ana Birch");
  await answer(page, 0);
  const other = await context.newPage();
  await other.goto(page.url());
  expect(await stored(other)).not.toMatch(/birch|BFS1/i);
  await begin(other, "ana birch");
  await expect(other.getByRole("alert")).toContainText("Someone has answered 1 question under this name");
  await begin(other, "Ana Birch 2");
  await expect(other.getByText("Question 1 of")).toBeVisible();
  await press(other, "Not you?");
  await begin(other, "Ana Birch");
  await press(other, "Go on as Ana Birch");
  await expect(other.getByText("Question 2 of")).toBeVisible();
});

test("in a large class, a menu of students is filled only when it is used", async ({ page, open }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await open();
  await openExercises(page, "Marking");
  await page.getByLabel("Class list").fill(Array.from({ length: 60 }, (_, nth) => `Student ${nth}`).join("\n"));
  await mark(page, GRID.link, ["Ana", "Ben"].map((name) => receiptOf(GRID.link, name)).join("\n"));
  await expect(page.locator(".marks option")).toHaveCount(0);
  await page.getByLabel("The student who typed Ben").click();
  await expect(page.getByRole("combobox", { name: "The student who typed Ben" })).toBeFocused();
  await page.getByLabel("The student who typed Ben").selectOption("Student 59");
  await expect(marked(page)).toHaveText(["Student 59", "Ana"]);
  expect(await page.evaluate(overflowing)).toEqual([]);
});
