// Every kind of picture against the board on screen, stepped by hand.
import { readFileSync } from "node:fs";
import { BOARDS, MODES } from "./kinds.mjs";
import { openSlides, textsIn, withNotes } from "./slides.mjs";
import { drive, expect, test } from "./support.mjs";

/** Lines break differently in each picture, and SVG escapes some signs. */
const squeezed = (text) => text.replace(/\s|&\w+;|[<>&"]/g, "");
const textsOf = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text);
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** The sentence and the titles at each step of the board's grain, and at the note on the first move. */
function stepsOnScreen({ element }) {
  return element.evaluate(async (board) => {
    const read = async () => {
      await board.ready;
      while (board.shadowRoot.querySelector("progress")) await new Promise(requestAnimationFrame);
      return [...board.shadowRoot.querySelectorAll(".caption, .pane > p")].map((part) => part.textContent);
    };
    const steps = [await read()];
    board.seek("move:1");
    steps.push(await read());
    while (board.position !== "end") {
      board.step();
      steps.push(await read());
    }
    board.seek("layer:0");
    return steps;
  });
}

async function savedHandout(page) {
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await press(page, "Picture");
  await press(page, "Print a handout");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save bfs-board-layers.svg")]);
  return textsOf(readFileSync(await download.path(), "utf8"));
}

const NOTES = [{ at: "move:1", text: "Between two layers" }];

for (const [name, keys] of Object.entries(BOARDS)) {
  for (const layout of ["board", "graph"]) {
    test(`${name} as ${layout}: in each mode, a GIF, slides and a handout have the screen's steps`, async ({
      page,
      open,
    }) => {
      for (const mode of MODES.filter(({ boards }) => boards?.includes(name) ?? true)) {
        const link = new URLSearchParams({ ...keys, ...mode.keys, layout });
        const board = await open(withNotes(link, NOTES));
        const steps = await stepsOnScreen(board);

        const gif = await board.element.evaluate(async (element) => {
          const decoder = new ImageDecoder({
            type: "image/gif",
            data: await (await element.export("gif")).arrayBuffer(),
          });
          await Promise.all([decoder.tracks.ready, decoder.completed]);
          return decoder.tracks.selectedTrack.frameCount;
        });
        expect(gif, `${link}`).toBe(steps.length);

        const slides = await openSlides(page);
        await slides.choose("Picture files", "SVG");
        const texts = (await textsIn(await slides.save("Pictures"))).map(squeezed);
        expect(texts, `${link}`).toHaveLength(steps.length);
        for (const [nth, parts] of steps.entries()) {
          for (const part of parts) expect(texts[nth], `${link}`).toContain(squeezed(part));
        }

        const handout = squeezed((await savedHandout(page)).join(""));
        expect(handout, `${link}`).toContain("Betweentwolayers");
        for (const title of steps.flatMap((parts) => parts.slice(0, -1))) expect(handout).toContain(squeezed(title));
      }
    });
  }
}

test("slides and a handout follow the search as the screen does", async ({ page, open }) => {
  const board = await open("board=grid&size=2x300&start=0,0&target=0,299");
  await board.press("Follow the search");
  const slides = await openSlides(page);
  await slides.choose("Picture files", "SVG");
  await slides.choose("Steps", "A range");
  await page.getByLabel("From step").fill("200");
  await page.getByLabel("To step").fill("201");
  // Only squares that are zoomed in on and in view carry their distance.
  expect((await textsIn(await slides.save("Pictures")))[1]).toMatch(/ 197 198 199 /);
  // Of the names of columns, those at the far end come last.
  expect((await savedHandout(page)).slice(-30).join(" ")).toMatch(/\b29\d\b/);
});

test("slides have the edits and the language of the preview", async ({ page, open }) => {
  await open("size=5&target=4,4");
  await press(page, "Share");
  await page.getByRole("combobox", { name: "Language" }).selectOption("ko");
  await page.locator(".preview bfs-board").evaluate((board) => {
    board.problem = { size: 5, target: [1, 2] };
  });
  await expect(drive(page.locator(".preview bfs-board")).caption).toContainText("큐");
  await press(page, "Slides");
  await expect(page.locator(".slide-files").getByRole("status")).toHaveText("3 slides");
  await expect(page.locator(".slide-preview").getByRole("img")).toHaveAccessibleName(/0층/);
});

test("zoomed layers keep their names in a picture, and stay inside their box", async ({ page, open }) => {
  const board = await open("size=12&layout=graph&at=layer:3");
  await board.surface.focus();
  for (const key of "++") await page.keyboard.press(key);
  await press(page, "Share");
  await press(page, "Picture");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "SVG")]);
  const svg = readFileSync(await download.path(), "utf8");
  expect(textsOf(svg).filter((text) => /^\d+,\d+$/.test(text)).length).toBeGreaterThan(5);
  expect(svg).toMatch(/<g transform="translate\(14 14\)"><g><svg x="0" y="0"/);
});

test("a note with a character that XML forbids still gives an SVG that can be read", async ({ open }) => {
  const board = await open(withNotes("size=4", [{ text: "a\uffffb" }]));
  const text = await board.element.evaluate(async (element) => {
    const svg = await (await element.export("svg")).text();
    return new DOMParser().parseFromString(svg, "image/svg+xml").documentElement.lastElementChild.textContent;
  });
  expect(text).toBe("a b");
});
