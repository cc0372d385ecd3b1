// Every student: axe-core in each dialog, mode, theme and language, narrow screens, and the keyboard.
import { installClock, stopClock } from "./clock.mjs";
import { openSlides } from "./slides.mjs";
import { expect, expectAccessible, SNAKES, test } from "./support.mjs";

/** Whatever reaches past the screen's side, or is cut off by its own box. */
function clipped() {
  const roots = [document, ...[...document.querySelectorAll("bfs-board")].map((board) => board.shadowRoot)];
  const all = roots.flatMap((root) => [
    ...root.querySelectorAll("html, dialog, .root, .listing, p, button, label, summary, select, td"),
  ]);
  const isClipped = (node) =>
    node.checkVisibility() &&
    !node.matches(".unseen") &&
    (node.getBoundingClientRect().right > innerWidth + 0.5 || node.scrollWidth > node.clientWidth + 1);
  return all.filter(isClipped).map((node) => node.outerHTML.replace(/<!--.*?-->/g, "").slice(0, 120));
}

const SETTINGS = [
  { lang: "en", colorScheme: "light", width: 1280 },
  { lang: "ko", colorScheme: "dark", width: 1280 },
  { lang: "en", colorScheme: "dark", width: 390 },
  { lang: "ko", colorScheme: "light", width: 390 },
];

for (const { lang, colorScheme, width } of SETTINGS) {
  test.describe(`${lang}, ${colorScheme}, ${width} px`, () => {
    test.use({ locale: lang, colorScheme, viewport: { width, height: 800 }, reducedMotion: "reduce" });

    const examine = async (page) => {
      await expectAccessible(page);
      expect(await page.evaluate(clipped)).toEqual([]);
    };

    test("each mode passes axe-core, and nothing is clipped", async ({ page, open }) => {
      const board = await open("at=move:60&grain=move&code=java");
      const show = async (link, sign) => {
        await page.evaluate((link) => location.assign(`#${link}`), link);
        await expect(page.locator(sign).first()).toBeVisible();
      };
      await examine(page);
      await board.element.locator(".edit").click();
      await examine(page);
      await show(`${SNAKES}&at=end&odd=1`, ".strip");
      await examine(page);
      await page.keyboard.press("?");
      await expect(page.locator(".keys")).toBeVisible();
      await examine(page);
      await page.keyboard.press("Escape");
      await show("size=300&at=end", ".digits");
      await show("size=0", ".notice");
      await examine(page);
      await show(`${SNAKES}&quiz=layer`, ".actions");
      await page.locator(".actions button").click();
      await examine(page);
      await show(`${SNAKES}&quiz=walk`, ".question");
      await page.locator(".mode .square").last().click();
      await examine(page);
      await page.locator(".mode .quiet").click();
      await examine(page);
      await show("mistake=late-mark&at=end", ".figures");
      await examine(page);
    });

    test("each dialog passes axe-core, and nothing is clipped", async ({ page, open }) => {
      await open();
      const openDialog = async (name) => {
        await page.keyboard.press("Escape");
        if (width < 760) await page.locator(".menu").click();
        await page.locator(`header .opens-${name}`).click();
      };
      await examine(page);
      for (const nth of [1, 3, 0]) {
        await page.locator(".places button").nth(nth).click();
        await examine(page);
      }
      await page.locator(".board-switch > button").click();
      await examine(page);
      await openDialog("paste");
      for (const text of ["1\n8\n0 0\n8 8", "Input\n2\na1 h8\nb2 c3"]) {
        await page.locator("dialog textarea").first().fill(text);
        await examine(page);
      }
      await page.locator("dialog .primary").first().click();
      await examine(page);
      await openDialog("share");
      for (const form of [2, 5, -1]) {
        await page.locator(".columns .choice").first().locator("button").nth(form).click();
        await examine(page);
      }
    });

    test("Slides passes axe-core, and nothing is clipped", async ({ page, open }) => {
      await open("layout=graph&size=12");
      const slides = await openSlides(page);
      await page.getByRole("combobox", { name: /^(Steps|담을 단계)/ }).selectOption("range");
      await expect(slides.count).toContainText(/\d/);
      await examine(page);
    });
  });
}

test("an embedded board passes axe-core, also in forced colours", async ({ page, open }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open("embed&at=layer:2");
  await expectAccessible(page);
});

test("at 200% zoom of a small window nothing scrolls sideways", async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 360 });
  await open(`${SNAKES}&at=layer:2`);
  expect(await page.evaluate(clipped)).toEqual([]);
});

test("Tab visits every control with a visible ring, and comes out again", async ({ page, open }) => {
  await open("at=layer:1");
  const stops = [];
  for (let press = 0; press < 60; press++) {
    await page.keyboard.press("Tab");
    const stop = await page.evaluate(() => {
      const node = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
      const hasRing =
        getComputedStyle(node).outlineStyle !== "none" || getComputedStyle(node, "::after").borderTopStyle !== "none";
      return node === document.body ? null : { name: node.ariaLabel ?? node.textContent, hasRing };
    });
    if (!stop || stop.name === stops[0]?.name) break;
    stops.push(stop);
  }
  expect(stops.filter(({ hasRing }) => !hasRing)).toEqual([]);
  expect(stops.map(({ name }) => name)).toEqual(expect.arrayContaining(["Share", "Timeline", "Play", "Rust", "Keys"]));
  expect(stops.length).toBeLessThan(60);
});

test("the focus stays in the board when its control goes away", async ({ page, open }) => {
  const board = await open();
  await board.press("Edit");
  for (const [opener, heir] of [
    ["Keys", "Close"],
    ["Predict the next layer", "Check"],
  ]) {
    await board.element.getByRole("button", { name: opener }).focus();
    await page.keyboard.press("Enter");
    await expect(board.element.getByRole("button", { name: heir })).toBeFocused();
    await page.keyboard.press("Escape");
  }
});

test("a screen reader hears each square, and one sentence for a whole run", async ({ page, open }) => {
  await installClock(page);
  const board = await open("walls=1,1&speed=20");
  await stopClock(page);
  const status = board.element.getByRole("status");
  await status.evaluate((region) => {
    window.heard = [];
    new MutationObserver(() => window.heard.push(region.textContent)).observe(region, { childList: true });
  });
  await board.press("Play");
  await page.clock.runFor(2000);
  await expect(status).toContainText("target is reached");
  expect(await page.evaluate(() => window.heard)).toHaveLength(1);
  await board.surface.focus();
  for (const key of ["Enter", "ArrowDown"]) await page.keyboard.press(key);
  await page.clock.runFor(1000);
  await expect(status).toHaveText(/^1,0 is 3.moves away, found from/);
  await page.keyboard.press("ArrowRight");
  await page.clock.runFor(1000);
  await expect(status).toHaveText(/^1,1 is a wall/);
});

test("with reduced motion, a frame simply replaces the last", async ({ page, open }) => {
  const pictures = async (board) => {
    await page.clock.runFor(100);
    await board.seek("end");
    const seen = new Set();
    for (let frame = 0; frame < 4; frame++) {
      await page.clock.runFor(100);
      seen.add(await board.element.locator("canvas").evaluate((canvas) => canvas.toDataURL()));
    }
    return seen.size;
  };
  await installClock(page);
  await stopClock(page);
  expect(await pictures(await open())).toBeGreaterThan(1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await pictures(await open())).toBe(1);
});

test("a read-only board that plays by itself, with no buttons, stops at a click", async ({ page, open }) => {
  await installClock(page);
  const board = await open("embed&autoplay&loop&readonly&panels=caption&speed=60&grain=move&size=100");
  await stopClock(page);
  await page.clock.runFor(200);
  await expect.poll(async () => (await board.frame()).tick).toBeGreaterThan(0);
  await board.click([50, 50]);
  const { tick } = await board.frame();
  await page.clock.runFor(1000);
  expect((await board.frame()).tick).toBe(tick);
});
