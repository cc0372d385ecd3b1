// What the tests of slides share.
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";

export const withNotes = (link, notes) => `${link}&notes=${encodeURIComponent(JSON.stringify(notes))}`;

export async function openSlides(page) {
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  if (await page.locator("header .menu").isVisible()) await page.locator("header .menu").click();
  await press(/^(Share|공유)$/);
  await press(/^(Slides|슬라이드)$/);
  return {
    press,
    count: page.locator(".slide-files").getByRole("status"),
    choose: (name, label) => page.getByRole("combobox", { name }).selectOption({ label }),
    /** Presses a button, and gives the download. */
    save: async (name) => (await Promise.all([page.waitForEvent("download"), press(name)]))[0],
    /** Presses PDF, and gives what the browser would print. */
    async print() {
      await page.evaluate(() => {
        window.printed = new Promise((resume) => Object.assign(window, { print: resume }));
      });
      await press("PDF");
      await page.evaluate(() => window.printed);
      return page.pdf({ preferCSSPageSize: true });
    },
  };
}

export const unzipped = async (download) => unzipSync(readFileSync(await download.path()));

/** The lines of text in each SVG of a zip. */
export async function textsIn(download) {
  const lines = (file) => [...strFromU8(file).matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text);
  return Object.values(await unzipped(download)).map((file) => lines(file).join(" ").replace(/\s+/g, " "));
}
