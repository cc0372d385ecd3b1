// An embedded board never moves the article around it.
import { FAR, test } from "./host.mjs";
import { BOARDS, MODES } from "./kinds.mjs";
import { drive, expect, untilInView } from "./support.mjs";

const LARGER = { knight: { size: "8", target: "7,7" }, grid: { size: "4x9", target: "3,2" } };
const PANELS = "controls timeline caption queue code";

function variants(lang) {
  return Object.entries(BOARDS).flatMap(([name, keys]) =>
    MODES.filter(({ boards }) => boards?.includes(name) ?? true).flatMap((mode) =>
      [{ layout: "graph" }, { panels: PANELS }].map((view) =>
        Object.entries({ ...keys, ...LARGER[name], ...mode.keys, ...view, lang })
          .map(([key, value]) => `${key}="${value}"`)
          .join(" "),
      ),
    ),
  );
}

/** Its height asleep, and then at each layer and at some moves. */
async function heightsOf(board) {
  const heights = { asleep: board.offsetHeight };
  const measure = async (position) => {
    board.seek(position);
    await board.ready;
    heights[position] = board.offsetHeight;
  };
  board.scrollIntoView();
  await board.ready;
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  for (let layer = 0; layer < 12 && board.position !== "end"; layer++) await measure(`layer:${layer}`);
  board.setAttribute("grain", "move");
  for (const move of [1, 2, 5, 51, 104]) await measure(`move:${move}`);
  return heights;
}

for (const [width, lang] of [
  [340, "en"],
  [700, "ko"],
  [1100, "en"],
]) {
  test(`at ${width} px each board, layout and mode has one height, asleep and at every step`, async ({
    page,
    host,
  }) => {
    const all = variants(lang);
    await page.setViewportSize({ width, height: 720 });
    await host(all.map((attributes) => `${FAR}<bfs-board ${attributes}></bfs-board>`).join(""));
    await expect(page.locator("bfs-board").last().locator(".reserved")).toHaveCount(1);
    const moving = [];
    for (const [nth, attributes] of all.entries()) {
      const { asleep, ...awake } = await page.locator("bfs-board").nth(nth).evaluate(heightsOf);
      const others = Object.entries(awake).filter(([, height]) => height !== asleep);
      if (others.length > 0) moving.push(`${attributes}: ${asleep}, but ${others.slice(0, 4).join(" ")}`);
    }
    expect(moving).toEqual([]);
  });
}

test("a board that is scrolled away leaves Page Down and Space to the page", async ({ page, host }) => {
  await host(`<bfs-board></bfs-board>${FAR}${FAR}`);
  const board = drive(page.locator("bfs-board"));
  await board.surface.focus();
  await page.evaluate(() => scrollTo(0, 1500));
  await untilInView(board, false);
  for (const key of ["PageDown", "Space"]) {
    const before = await page.evaluate(() => {
      const before = scrollY;
      // A key that is pressed while the page still glides may be lost.
      window.scrolled = new Promise((resume) =>
        addEventListener("scrollend", () => scrollY > before && resume(scrollY)),
      );
      return before;
    });
    await page.keyboard.press(key);
    expect(await page.evaluate(() => window.scrolled)).toBeGreaterThan(before + 500);
  }
  expect((await board.frame()).tick).toBe(0);
});
