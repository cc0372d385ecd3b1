import { installClock, slowWork, stopClock } from "./clock.mjs";
import { expect, paste, SNAKES, said, test } from "./support.mjs";

const SAMPLE = "3\n8\n0 0\n7 0\n100\n0 0\n30 50\n10\n1 1\n1 1\n";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function drop(page, bytes) {
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(bytes)], "input.txt"));
      return data;
    },
    [...bytes],
  );
  await page.locator("header").dispatchEvent("drop", { dataTransfer });
}

test("a paste anywhere shows its first case, what was understood, and any other case", async ({ page, open }) => {
  const board = await open(SNAKES);
  await paste(page, `Sample input\n${SAMPLE}Sample output\n5\n27\n0\n`);
  await expect(page.locator(".strip")).toContainText("case 1 of 3 · answer 5 (as the text says) · 1 answer differs");
  await page.getByRole("button", { name: /^All answers/ }).click();
  await expect(page.locator(".notes")).toContainText("Sample input");
  await expect(page.locator(".cases td:last-child")).toHaveText([/^5/, "28 (but the text says 27)", /^0/]);
  await page.getByRole("button", { name: "Case 2" }).click();
  expect(await board.problem()).toMatchObject({ size: [100, 100], target: [30, 50] });
  await page.getByRole("button", { name: "Next case" }).click();
  expect(await board.problem()).toMatchObject({ size: [10, 10] });
});

test("a paste ends a quiz, and leads straight to the search for a mistake", async ({ page, open }) => {
  const board = await open("quiz=layer");
  await paste(page, "2 1\n2 60\n30 98\n65 25");
  await expect(board.caption).toContainText("begins on 1");
  await page.getByRole("button", { name: "My answer differs" }).click();
  await expect(page.getByLabel("What it printed")).toBeFocused();
  await page.keyboard.type("6");
  await page.getByRole("button", { name: "Go on" }).click();
  await expect(page.locator(".verdict")).toContainText("your program prints 6. The answer is 4");
});

for (const [lang, message] of [
  ["en", /line 4.*8,0.*from 1/is],
  ["ko", /^4번째 줄.*8,0.*1부터 센/],
]) {
  test(`a refused paste marks its line and keeps the text and the board, in ${lang}`, async ({ page, open }) => {
    const board = await open(`${SNAKES}&lang=${lang}`);
    await paste(page, "1\n8\n1 1\n8 0\n");
    await expect(page.locator("dialog [role=alert]")).toHaveText(message);
    await expect(page.locator("mark")).toHaveText("8 0");
    await expect(page.locator("dialog textarea").first()).toHaveValue("1\n8\n1 1\n8 0\n");
    expect(await board.problem()).toMatchObject({ board: "snakes" });
  });
}

test("the marked line is the one that the reader counted, also after a line separator", async ({ page, open }) => {
  await open();
  await paste(page, "1\u20288\n1 1\n8 0\n");
  await expect(page.locator("dialog [role=alert]")).toHaveText(/line 3/);
  await expect(page.locator("mark")).toHaveText("8 0");
});

for (const [encoding, bytes, heading] of [
  ["UTF-16", Buffer.from("\ufeff예제\r\na1 h8\r\n", "utf16le"), "예제"],
  ["CP949", Buffer.concat([Buffer.from([0xbf, 0xb9, 0xc1, 0xa6]), Buffer.from("\na1 h8\n")]), "예제"],
  ["UTF-8 with zeros at its end", Buffer.concat([Buffer.from("예제\na1 h8\n"), Buffer.alloc(64)]), "예제"],
  ["Windows-1252", Buffer.from("Entrée\na1\u00a0h8\n", "latin1"), "Entrée"],
]) {
  test(`a dropped file in ${encoding} is read`, async ({ page, open }) => {
    await open();
    await drop(page, bytes);
    await expect(page.locator(".strip")).toContainText("answer 6");
    await expect(page.locator(".strip")).toContainText(heading);
  });
}

test("a text that two formats can read is not guessed at", async ({ page, open }) => {
  const board = await open();
  await paste(page, "3 4 1 2 3 3 8 5 6 7 2 9 4 4 5 5");
  await expect(page.locator("dialog [role=alert]")).toContainText("knight, snakes");
  await page.getByRole("button", { name: "Snakes (BOJ 16928)" }).click();
  await page.getByRole("button", { name: "Show on the board" }).click();
  expect((await board.problem()).jumps).toHaveLength(7);
});

test("a board is copied out in each format that holds it, and reads back the same", async ({ page, open }) => {
  await installClock(page);
  const board = await open(SNAKES);
  await stopClock(page);
  const sorted = async () => (await board.problem()).jumps.map(String).sort();
  const jumps = await sorted();
  await page.getByRole("button", { name: "Paste input" }).click();
  await page.getByText("Copy this board").click();
  await page.getByRole("button", { name: "LeetCode 909" }).click();
  await page.locator("dialog").getByRole("button", { name: "Copy" }).click();
  await expect(page.locator(".copyable [role=status]")).toHaveText("Copied");
  await open();
  await page.keyboard.press("ControlOrMeta+v");
  await expect(page.locator(".strip")).toContainText("LeetCode 909");
  expect(await sorted()).toEqual(jumps);
});

test("a long batch shows progress and can be cancelled", async ({ page, open }) => {
  await installClock(page);
  await open();
  await slowWork(page);
  await page.getByRole("button", { name: "Paste input" }).click();
  await paste(page, `400\n${"2000\n0 0\n1999 1999\n".repeat(400)}`);
  await page.clock.runFor(40);
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("button", { name: "Go on" })).toBeVisible();
  expect(await said(page.locator("dialog label", { has: page.locator("progress") }))).toMatch(/^\d+ of 400 solved$/);
});
