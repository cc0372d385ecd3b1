// What users have stored must open for good, so entries in stored.json are added, and never changed or removed.
// Their frames were worked out by the literal search in tests/node/engine.
import { readFileSync } from "node:fs";
import { expect, test } from "./support.mjs";

const { links, snippets } = JSON.parse(readFileSync(new URL("stored.json", import.meta.url), "utf8"));

async function expectShown(element, { frame, shows = [], hides = [] }) {
  const shown = await element.evaluate(async (board) => {
    await board.ready;
    const { tick, layer, visited, queue } = board.frame;
    return { tick, layer, visited, queue: queue.join(" "), distance: board.result().distance };
  });
  expect(shown).toEqual(frame);
  for (const text of shows) await expect(element.getByText(text).first()).toBeVisible();
  for (const part of hides) await expect(element.locator(`[part=${part}]`)).toHaveCount(0);
}

for (const entry of links) {
  test(`the link ${entry.link}`, async ({ open }) => expectShown((await open(entry.link)).element, entry));
}

for (const entry of snippets) {
  test(`the snippet ${entry.html}`, async ({ page }) => {
    await page.route("**/host.html", (route) =>
      route.fulfill({ contentType: "text/html", body: `<link rel="icon" href="data:,">${entry.html}` }),
    );
    await page.goto("/host.html");
    const within = entry.html.includes("<iframe") ? page.frameLocator("iframe") : page;
    await expectShown(within.locator("bfs-board"), entry);
  });
}

test("the manual's snippets show a board", async ({ page }) => {
  for (const path of ["README.md", "docs/quick-start.ko.md", "docs/mistakes.md"]) {
    const [, html] = readFileSync(path, "utf8").match(/```html\n(.*?)```/s);
    await page.route("**/host.html", (route) =>
      route.fulfill({
        contentType: "text/html",
        body: `<link rel="icon" href="data:,">${html}<script src="bfs-board.js"></script>`,
      }),
    );
    await page.goto("/host.html");
    await expect(page.locator("bfs-board .caption")).toContainText(/\d/);
  }
});
