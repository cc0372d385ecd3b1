// A page of somebody else's, with the script in it.
import { test as base, drive } from "./support.mjs";

export const FAR = '<div style="height: 5000px"></div>';

export const test = base.extend({
  /** Serves a page with this body after the script, and drives its first board. */
  host: ({ page }, use) =>
    use(async (body, head = "") => {
      const html = `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">${head}
        <script src="bfs-board.js"></script>${body}`;
      await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body: html }));
      await page.goto("/host.html");
      return drive(page.locator("bfs-board").first());
    }),
});
