// A teacher writes a programming task, gives it out, and marks the class's programs.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { answerCdn } from "./checking.mjs";
import { openExercises, overflowing, press, saved } from "./exercises.mjs";
import { expect, expectAccessible, fileUrl, test } from "./support.mjs";

const [PINNED] = JSON.parse(readFileSync("tests/pinned-assignment.json", "utf8"));
const MARKING = { timeout: 600_000 };

const RIGHT = `from collections import deque
rows, cols = map(int, input().split())
land = [input() for _ in range(rows)]
time = {(r, c): 0 for r in range(rows) for c in range(cols) if land[r][c] == "*"}
queue = deque(time)
while queue:
    r, c = queue.popleft()
    for to in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= to[0] < rows and 0 <= to[1] < cols and land[to[0]][to[1]] != "~" and to not in time:
            time[to] = time[r, c] + 1
            queue.append(to)
burns = sum(square != "~" for row in land for square in row)
print(max(time.values()) if len(time) == burns else "SAFE")
`;
const FROM_A_STACK = RIGHT.replace("popleft", "pop");
/** It is right, but never ends on the largest grids. */
const SLOW = RIGHT.replace("queue = ", "while rows * cols >= 1600:\n    pass\nqueue = ");

const RIGHT_IN_JAVASCRIPT = `const [, ...land] = require("fs").readFileSync(0, "utf8").trim().split("\\n").map((row) => [...row]);
const queue = land.flatMap((row, r) => row.flatMap((square, c) => (square === "*" ? [[r, c, 0]] : [])));
for (const [r, c, time] of queue) {
  for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
    if (land[y]?.[x] !== "T") continue;
    land[y][x] = "*";
    queue.push([y, x, time + 1]);
  }
}
console.log(land.flat().includes("T") ? "SAFE" : String(queue.at(-1)[2]));
`;

/** The answer to an input, by relaxing every square until nothing changes. */
function literalAnswer(input) {
  const land = input.trim().split("\n").slice(1);
  const time = land.map((row) => [...row].map((square) => (square === "*" ? 0 : Infinity)));
  const squares = land.flatMap((row, r) => [...row].flatMap((square, c) => (square === "~" ? [] : [[r, c]])));
  for (let before = ""; before !== String(time); ) {
    before = String(time);
    for (const [r, c] of squares) {
      const near = [time[r - 1]?.[c], time[r + 1]?.[c], time[r][c - 1], time[r][c + 1]];
      time[r][c] = Math.min(time[r][c], ...near.map((other) => (other ?? Infinity) + 1));
    }
  }
  const last = Math.max(...squares.map(([r, c]) => time[r][c]));
  return last === Infinity ? "SAFE" : String(last);
}

async function writeTask(page) {
  await openExercises(page, "Assignment");
  await page.getByLabel("Begin from").selectOption("A spread (BOJ 7576)");
  await press(page, "Begin");
  for (const [label, text] of Object.entries({
    Title: "Forest <fire>",
    Statement: "Fires `{start}` spread over trees `{open}`, but not over water `{wall}`. <b>When</b> has all burnt?",
    "Open square": "T",
    Wall: "~",
    Start: "*",
    "Lines of the input": "rows cols, grid",
    "Rows, at most": "40",
    "Columns, at most": "40",
    "If there is none": "SAFE",
  }))
    await page.getByRole("textbox", { name: label, exact: true }).fill(text);
  await page.getByLabel("Spaces between them").uncheck();
}

const unzipped = (path) =>
  Object.fromEntries(Object.entries(unzipSync(readFileSync(path))).map(([name, data]) => [name, strFromU8(data)]));

test("a teacher's task is given out, a zip of programs is marked, and the CSV outlasts a reload", async ({
  page,
  open,
  browser,
}, testInfo) => {
  test.setTimeout(900_000);
  await open();
  await writeTask(page);
  await expect(page.locator(".task-example")).toContainText(
    "Fires * spread over trees T, but not over water ~. <b>When",
  );
  const [input, answer] = await page.locator(".task-example pre").allTextContents();
  expect(answer.trim()).toBe(literalAnswer(input));
  await expectAccessible(page);

  const tests = unzipped(await saved(page, "Save the tests", testInfo));
  const inputs = Object.keys(tests).filter((name) => /^data\/(sample|secret)\/.*\.in$/.test(name));
  expect(inputs.some((name) => tests[name].split("*").length > 2)).toBe(true);
  for (const name of inputs) expect(tests[name.replace(/in$/, "ans")].trim(), name).toBe(literalAnswer(tests[name]));

  const student = await browser.newPage();
  await student.goto(await page.getByLabel("Assignment link").inputValue());
  await expect(student.getByRole("heading", { name: "Forest <fire>" })).toBeVisible();
  await student.goto(fileUrl(await saved(page, "Save Forest-fire.html", testInfo)));
  await expect(student.getByText("<b>When</b> has all burnt?")).toBeVisible();
  await student.close();

  await press(page, "Programs");
  await page
    .getByLabel("Class list")
    .fill("Ana Birch\nBen Cedar\nCy Elm\nDi Fir\nEd Holly\nFlo Ivy\nGus Larch\nHal Maple\nIda Oak\nJo Pine");
  await page.getByRole("spinbutton", { name: "Large" }).fill("20");
  const programs = {
    "Ana Birch_1_assignsubmission_file/fire.py": RIGHT,
    "Ben Cedar_2_assignsubmission_file/fire.py": FROM_A_STACK,
    "Cy Elm_3_assignsubmission_file/fire.py": SLOW,
    "Di Fir_4_assignsubmission_file/fire.py": RIGHT.replace("while queue:", "while queue"),
    "Flo Ivy_6_assignsubmission_file/fire.rs": "fn main() {}",
    "Hal Maple_8_assignsubmission_file/fire.js": RIGHT_IN_JAVASCRIPT,
    "Ida Oak_9_assignsubmission_file/Main.java": "public class Main { public static void main(String[] args) {} }",
    "Jo Pine_10_assignsubmission_file/fire.py": `import numpy\n${RIGHT}`,
    "my homework.txt": RIGHT,
  };
  const buffer = Buffer.from(zipSync(Object.fromEntries(Object.entries(programs).map(([k, v]) => [k, strToU8(v)]))));
  await page.getByRole("spinbutton", { name: "Large" }).blur();
  await page.locator(".program-intake [type=file][multiple]").setInputFiles({ name: "all.zip", mimeType: "", buffer });
  await press(page, "Stop");
  await page.getByLabel("The student who handed in my homework").selectOption("Ed Holly");
  await press(page, /^Mark \d programs$/);
  await expect(page.getByRole("button", { name: "Stop" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Stop" })).toBeHidden(MARKING);

  const marks = async () =>
    readFileSync(await saved(page, "Save CSV", testInfo), "utf8")
      .replace(/all\.zip[^,]*/g, "")
      .split("\r\n");
  const csv = await marks();
  expect(csv).toEqual([
    "\ufeffName,Mark,Out of,Examples,Tricky,Random,Large,File,Note",
    "Ana Birch,90,90,10,30,30,20,,",
    expect.stringMatching(/^Ben Cedar,(0|10),90,(0|10),0,0,0,,.*(stack|wrong order)/i),
    'Cy Elm,70,90,10,30,30,0,,"Too slow, or out of memory."',
    "Di Fir,0,90,0,0,0,0,,Does not build.",
    "Ed Holly,90,90,10,30,30,20,,",
    "Flo Ivy,,90,,,,,,Not marked. This page cannot run Rust.",
    "Gus Larch,,90,,,,,,Missing.",
    "Hal Maple,90,90,10,30,30,20,,",
    "Ida Oak,,90,,,,,,Not marked. This page cannot run Java.",
    expect.stringMatching(/^Jo Pine,,90,,,,,,"Not marked\..*numpy/),
    "",
  ]);
  await expect(page.locator(".hardest li")).toHaveCount(3);
  await expectAccessible(page);
  await page.reload();
  expect(await marks()).toEqual(csv);

  const feedback = unzipped(await saved(page, "Save feedback", testInfo));
  expect(Object.keys(feedback)).toHaveLength(7);
  const reader = await browser.newPage();
  await reader.setContent(feedback["Ben-Cedar.html"]);
  await expect(reader.locator("mark")).toHaveText("r, c = queue.pop()");
  await expect(reader.getByText("Forest <fire>")).toBeVisible();
  await reader.close();

  await press(page, "Open the program of Ben Cedar");
  await expect(page.getByRole("status").filter({ hasText: "Line 7" })).toBeVisible(MARKING);
  await page.goBack();
  await page.setViewportSize({ width: 390, height: 800 });
  await press(page, "Assignment");
  expect(await page.evaluate(overflowing)).toEqual([]);
  await page.getByRole("textbox", { name: "Title" }).fill("Another title");
  await press(page, "Programs");
  expect(await marks()).toEqual(csv);
  await press(page, "Assignment");
  await page.getByLabel(/^Moves/).selectOption("8 directions");
  await press(page, "Programs");
  await expect(page.getByRole("button", { name: "Mark 7 programs" })).toBeVisible();
});

test("a contradiction is refused at once by its key, and what was typed stays", async ({ page, open }) => {
  await open();
  await writeTask(page);
  const field = (name) => page.getByRole("textbox", { name, exact: true });
  for (const [name, wrong, right, key] of [
    ["Wall", "T", "~", "grid.symbols"],
    ["Rows, at most", "999999", "40", "limits.rows"],
    ["Rows, at least", "4x", "2", "limits.rows"],
  ]) {
    await field(name).fill(wrong);
    await page.reload();
    await expect(page.getByRole("alert")).toContainText(key);
    await expect(field(name)).toHaveValue(wrong);
    await expect(page.getByLabel("Assignment link")).toHaveCount(0);
    await field(name).fill(right);
  }
  await expect(page.getByText("several right outputs")).toHaveCount(0);
  await page.getByLabel("It ends").selectOption("at a symbol");
  await field("Number of starts, at most").fill("1");
  await page.getByLabel("What is printed").selectOption("a shortest path");
  await expect(page.getByText("several right outputs")).toBeVisible();
});

test("in Korean, a refusal names the field and the key, or the line", async ({ page, open }) => {
  await open();
  await writeTask(page);
  await page.getByRole("textbox", { name: "Rows, at most" }).fill("999999");
  await press(page, "한국어");
  const alert = page.getByRole("alert");
  await expect(alert).toContainText("아직 쓸 수 없는 문제입니다. 고칠 곳: 행 (limits.rows). 이유(영어):");
  await expect(alert.locator("[lang=en]")).toHaveText(/^[a-z].*\d.*\.$/);
  await page.getByText("전체를 글로 고치기").click();
  await page.getByRole("textbox", { name: "문제 파일" }).fill('id = "a"\ntitle =');
  await expect(alert).toContainText("고칠 곳: 문제 파일의 2번째 줄.");
});

test("the page alone takes a folder, gives no mark without Python, and goes on after its download", async ({
  page,
  open,
}, testInfo) => {
  test.slow();
  // The browser logs each runtime that is not beside the page.
  page.removeAllListeners("console");
  const asked = await answerCdn(page);
  copyFileSync("dist/index.html", testInfo.outputPath("bfs-board.html"));
  await open("", fileUrl(testInfo.outputPath("bfs-board.html")));
  await writeTask(page);
  await press(page, "Programs");
  for (const [name, file, source] of [
    ["ana", "main.py", RIGHT],
    ["ben", "main.c", "int main() {}"],
  ]) {
    mkdirSync(testInfo.outputPath("class", name), { recursive: true });
    writeFileSync(testInfo.outputPath("class", name, file), source);
  }
  await page.locator("[webkitdirectory]").setInputFiles(testInfo.outputPath("class"));
  await expect(page.locator(".no-runtime")).toContainText("needs Python: about 6 MB");
  await expect(page.locator(".marks tbody tr")).toHaveText([/–\s*Not marked yet/, /–\s*Not marked yet/]);
  expect(asked).toEqual([]);
  await press(page, "Download…");
  await expect(page.locator(".no-runtime")).toContainText("needs the C and C++ compiler", MARKING);
  await expect(page.locator(".marks tbody b")).toHaveText(["100", "–"]);
});

test("a pinned link opens its task, and one that is cut off says so", async ({ page }) => {
  await page.goto(`/index.html#${PINNED.link}`);
  await expect(page.getByRole("heading", { name: "Forest fire" })).toBeVisible();
  await page.goto(`/index.html#${PINNED.link.slice(0, -20)}`);
  await expect(page.getByText("This assignment's link is cut off")).toBeVisible();
});
