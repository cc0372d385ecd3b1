// The page alone in a folder: it fetches a language's runtime when asked, and then runs that language.
import { copyFile } from "node:fs/promises";
import { answerCdn, LONG_TEST, PATIENT, screenOf } from "./checking.mjs";
import { enqueueLine, KNIGHTS, mended } from "./short-programs.mjs";
import { test as base, expect, expectAccessible, fileUrl } from "./support.mjs";

const test = base.extend({
  practice: async ({ page }, use, info) => {
    // The browser logs each runtime that is not beside the page.
    page.removeAllListeners("console");
    await copyFile("dist/index.html", info.outputPath("bfs-board.html"));
    await page.goto(`${fileUrl(info.outputPath("bfs-board.html"))}#practice=knight`);
    await use(screenOf(page));
  },
});

test.describe.configure(LONG_TEST);

async function expectBlamed(screen, source) {
  await expect(screen.verdict).toContainText(`Line ${enqueueLine(source)} enqueues`, PATIENT);
  expect((await screen.board.problem()).size).toEqual([4, 4]);
  await expect.poll(screen.litLine).toBe(`${enqueueLine(source)}`);
}

test("Python is fetched on one press, after troubles that keep the draft, and is kept", async ({
  page,
  practice: screen,
}) => {
  let change = () => null;
  const asked = await answerCdn(page, (bytes, path) => change(bytes, path));
  await screen.check(KNIGHTS.python);
  await expect(screen.verdict).toContainText(/pyodide [\d.]+, about 6 MB from cdn.jsdelivr.net/);
  await expectAccessible(page);
  expect(asked).toEqual([]);

  const inWasm = (spoil) => (bytes, path) => (path.endsWith(".wasm") ? spoil(bytes) : bytes);
  for (const [spoil, sentence] of [
    [() => null, "cannot be reached"],
    [(bytes) => bytes.subarray(0, 5000), "was cut off"],
    [(bytes) => bytes.fill(7, 99, 100), "not the one that this page expects"],
  ]) {
    change = inWasm(spoil);
    await screen.press("Download…");
    await expect(page.locator(".verdict").getByRole("alert")).toContainText(sentence);
  }
  expect(await screen.source()).toBe(KNIGHTS.python);
  expect(asked.filter((path) => path === "pyodide.mjs")).toHaveLength(1);

  change = (bytes) => bytes;
  await screen.press("Download…");
  await expectBlamed(screen, KNIGHTS.python);

  const fetches = asked.length;
  await page.reload();
  await screen.check("print(1 +)");
  await expect(screen.verdict).toContainText("SyntaxError");
  expect(asked).toHaveLength(fetches);
});

test("JavaScript needs nothing, and ends on its board and its line", async ({ practice: screen }) => {
  await screen.check(KNIGHTS.javascript);
  await expectBlamed(screen, KNIGHTS.javascript);
  await screen.check(mended(KNIGHTS.javascript));
  await expect(screen.verdict).toContainText("No failure");

  await screen.check(`${KNIGHTS.javascript}const size = ;`);
  await expect.poll(screen.litLine).toBe("18");
  await screen.check(`require("fs").readSync(0);\nconsole.log(1);`);
  await expect(screen.verdict).toContainText(/fs.readSync.*this page's limit/s);
});

test("C and C++ end on their board and their line, and our platform's limits accuse nothing", async ({
  page,
  practice: screen,
}) => {
  await answerCdn(page);
  await screen.check(KNIGHTS.c);
  await expect(screen.verdict).toContainText("about 27 MB");
  await screen.press("Download…");
  await expectBlamed(screen, KNIGHTS.c);
  await screen.check(KNIGHTS.cpp);
  await expectBlamed(screen, KNIGHTS.cpp);
  await screen.check(mended(KNIGHTS.c));
  await expect(screen.verdict).toContainText("No failure");

  await screen.check(KNIGHTS.c.replace("int head = 0,", "int head = 0"));
  await expect.poll(screen.litLine).toBe("11");
  const main = (body) => `#include <stdio.h>\n${body}\nint main() { int n; scanf("%d", &n); printf("%d", (int)f(n)); }`;
  for (const [body, sentence] of [
    ["long f(int n) { return 3000000000L * n; }", "32 bits"],
    [
      "using namespace std;\nnamespace std {}\nint f(int n) { try { throw n; } catch (int) { return 1; } }",
      "exceptions",
    ],
    ["int f(int n) { volatile int m = n; return n > 900000 ? 0 : f(n + 1) % m; }", "more calls than a browser"],
  ]) {
    await screen.check(main(body));
    await expect(screen.verdict).toContainText(sentence);
    await expect(screen.verdict).toContainText("this page's limit");
  }
});

const ABUSES = {
  JavaScript: [
    ["for (;;);", /too slow|never ends/],
    ['for (;;) console.log("a".repeat(99));', /prints|output/],
    // Plain arrays would end the sandbox's process. The page outlives that, but Playwright gives up on it.
    ["for (const all = []; ; ) all.push(new Uint8Array(2 ** 30));", /memory|too slow|never ends/],
  ].map(([body, verdict]) => [`require("fs").readFileSync(0);\n${body}`, verdict]),
  C: [
    ["for (volatile int n = 0;; n++);", /too slow|never ends/],
    [`for (;;) puts("${"a".repeat(99)}");`, /prints|output/],
    ["for (;;) { volatile char* more = malloc(1 << 24); if (!more) abort(); *more = 1; }", /memory/],
  ].map(([body, verdict]) => [`#include <stdio.h>\n#include <stdlib.h>\nint main() { getchar(); ${body} }`, verdict]),
};

for (const [language, programs] of Object.entries(ABUSES)) {
  base(`an endless loop, a flood and a memory eater in ${language} leave the page alive`, async ({ page }) => {
    await page.goto("/index.html#practice=knight");
    const screen = screenOf(page);
    for (const [source, verdict] of programs) {
      await screen.check(source);
      await expect(screen.verdict).toContainText(verdict);
    }
    await screen.check(KNIGHTS.javascript);
    await expectBlamed(screen, KNIGHTS.javascript);
  });
}

test("Tab leads into the editor and out again, and undo works", async ({ page, practice: screen }) => {
  await screen.box.fill("x = 1");
  await page.keyboard.press("Tab");
  await expect(screen.box).not.toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await expect(screen.box).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(screen.source).toBe("x = 1");
});
