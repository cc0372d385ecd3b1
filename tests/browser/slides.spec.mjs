// Slides, in Share. tests/hosts/libreoffice.spec.mjs opens the files in other programs.
import { readFileSync } from "node:fs";
import { strFromU8 } from "fflate";
import { program, screenOf } from "./checking.mjs";
import { openSlides, textsIn, unzipped, withNotes } from "./slides.mjs";
import { expect, test } from "./support.mjs";

const SMALL = "size=5&start=0,0&target=4,4";
const NOTES = [
  { at: "layer:2", text: "Nine <squares>", marks: [[0, 2]] },
  { at: "move:3", text: "Between two layers" },
];

test("the count follows the grain, the range and the notes, and what cannot be made says why", async ({
  page,
  open,
}) => {
  await open(withNotes(SMALL, NOTES));
  const slides = await openSlides(page);
  const alert = page.locator("dialog .output").getByRole("alert");
  // Five layers, the end, and the note that lies between two layers.
  await expect(slides.count).toHaveText("7 slides");
  await slides.choose("Steps", "Only those with notes");
  await expect(slides.count).toHaveText("2 slides");
  await slides.choose("Steps", "A range");
  await page.getByLabel("From step").fill("4");
  await expect(slides.count).toHaveText("3 slides");
  await page.getByLabel("To step").fill("7");
  await expect(alert).toHaveText("The steps run from 1 to 6. Give two of them, the earlier first.");
  await slides.choose("One step", "Square");
  await expect(slides.count).toHaveText("4 slides");
  await page.getByRole("checkbox", { name: "Board" }).click();
  await expect(alert).toHaveText("Choose the board, the layers or both.");

  await open("size=30&target=none&grain=move");
  await openSlides(page);
  await expect(alert).toContainText("That would be 8,101 slides");
});

test("by keyboard alone, PowerPoint has a title, text and a described picture in one place on each slide", async ({
  page,
  open,
}) => {
  await open(withNotes(SMALL, NOTES));
  const pressKey = async (name) => {
    const button = page.getByRole("button", { name, exact: true });
    for (let left = 40; left > 0 && !(await button.evaluate((node) => node.matches(":focus"))); left--)
      await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  };
  for (const name of ["Share", "Slides", "Next slide"]) await pressKey(name);
  await expect(page.locator(".slide-preview").getByRole("img")).toHaveAccessibleName(/Move 3.*Between two layers/);
  const [download] = await Promise.all([page.waitForEvent("download"), pressKey("PowerPoint")]);
  const files = await unzipped(download);
  const slides = [1, 2, 3, 4, 5, 6, 7].map((nth) => strFromU8(files[`ppt/slides/slide${nth}.xml`]));
  expect(slides[3]).toMatch(/type="title".*Layer 2<.*descr="[^"]*Queue · 9 waiting: 0,2;[^"]*0,2 is marked/s);
  expect(slides[3]).toContain("<a:t>Nine &lt;squares&gt;</a:t>");
  expect(new Set(slides.map((xml) => xml.match(/<p:pic>.*?(<a:off.*?<a:ext .*?>)/s)[1])).size).toBe(1);
  const pictures = Object.keys(files).filter((path) => path.endsWith(".png"));
  expect(new Set(pictures.map((path) => files[path].length)).size).toBe(7);
  expect(readFileSync("dist/bfs-board.js", "utf8").includes("presentationml")).toBe(false);
});

test("pictures are numbered, 1920 by 1080, and white or clear", async ({ page, open }) => {
  await open(`${SMALL}&theme=dark`);
  const slides = await openSlides(page);
  const corner = async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    context.drawImage(image, 0, 0);
    return [image.width, image.height, ...context.getImageData(0, 0, 1, 1).data];
  };
  for (const [background, level] of Object.entries({ White: 255, Clear: 0 })) {
    await slides.choose("Background", background);
    const files = await unzipped(await slides.save("Pictures"));
    expect(Object.keys(files)).toEqual([1, 2, 3, 4, 5, 6].map((nth) => `slide-0${nth}.png`));
    expect(await page.evaluate(corner, [...files["slide-01.png"]])).toEqual([1920, 1080, level, level, level, level]);
  }
});

test("Cancel and closing the dialog save nothing, and the choices stay", async ({ page, open }) => {
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await open("size=6&target=5,5&grain=move");
  let slides = await openSlides(page);
  await slides.choose("Picture files", "SVG");
  await slides.press("PowerPoint");
  await slides.press("Cancel");
  await slides.press("PowerPoint");
  await page.keyboard.press("Escape");
  slides = await openSlides(page);
  await slides.choose("One step", "Layer");
  await page.getByLabel("Title").fill("Week 3");
  expect(await textsIn(await slides.save("Pictures"))).toHaveLength(6);
  expect(downloads).toEqual(["Week-3.zip"]);
});

test("depth-first search keeps its stack and its listing, past the end of the shorter search", async ({
  page,
  open,
}) => {
  await open("size=5&start=0,0&target=1,2&versus=dfs&grain=move");
  const slides = await openSlides(page);
  await page.getByRole("checkbox", { name: "Code" }).click();
  await slides.choose("Picture files", "SVG");
  const texts = await textsIn(await slides.save("Pictures"));
  expect(texts[0]).toMatch(/Queue · 1 waiting.*Stack · 1, top first.*def dfs\(here\)/);
  expect(texts.at(-2)).toMatch(/Breadth-first: .*reached in 1 move.*Depth-first: From/);
  expect(new Set(texts).size).toBe(texts.length);
});

test("a student's search goes on slides with its program, and into a GIF of the chosen width", async ({
  page,
  open,
}) => {
  test.slow();
  await open();
  const screen = screenOf(page);
  await screen.press("Check my program");
  await screen.check(program("snakes/wrong-stays-when-end-seen.py"));
  const blame = (await page.locator(".blame").innerText()).replace(/\s+/g, " ");
  const slides = await openSlides(page);
  await slides.choose("Picture files", "SVG");
  await slides.choose("One step", "Layer");
  const texts = await textsIn(await slides.save("Pictures"));
  expect(texts.filter((text) => text.includes(blame))).toEqual([expect.stringContaining("todo")]);

  await slides.press("Picture");
  expect(readFileSync(await (await slides.save("SVG")).path(), "utf8")).toContain(blame.slice(0, 12));
  await slides.choose("Width of the GIF", "800 px");
  const gif = readFileSync(await (await slides.save("GIF of the run")).path());
  expect(gif.readUInt16LE(6)).toBe(800);
  // Like the slides, it has each layer and the step to blame.
  expect(gif.toString("latin1").split("!\xf9\x04").slice(1)).toHaveLength(texts.length);

  await slides.press("GIF with the queue and the code…");
  await slides.choose("Steps", "Only those with notes");
  await expect(slides.count).toHaveText("1 slide");
  expect(await textsIn(await slides.save("Pictures"))).toEqual([expect.stringMatching(/Queue.*todo/)]);
  expect(await framesOf(page, await slides.save("GIF"))).toMatchObject([{ size: "1280x720" }]);
});

/** Each frame of a GIF as the browser plays it, and which of these pictures it is most like. */
function framesOf(page, download, pictures = []) {
  const compare = async ([gif, ...pngs]) => {
    const bytes = (text) => Uint8Array.fromBase64(text);
    const pixels = (image) => {
      const context = new OffscreenCanvas(160, 90).getContext("2d");
      context.imageSmoothingQuality = "high";
      context.drawImage(image, 0, 0, 160, 90);
      return context.getImageData(0, 0, 160, 90).data;
    };
    const slides = await Promise.all(pngs.map(async (png) => pixels(await createImageBitmap(new Blob([bytes(png)])))));
    const decoder = new ImageDecoder({ type: "image/gif", data: bytes(gif) });
    await decoder.tracks.ready;
    const frames = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const frame = pixels(image);
      const gaps = slides.map((slide) => slide.reduce((sum, value, at) => sum + (value - frame[at]) ** 2, 0));
      const size = `${image.displayWidth}x${image.displayHeight}`;
      frames.push({ size, ms: image.duration / 1000, nearestSlide: gaps.indexOf(Math.min(...gaps)) });
    }
    return frames;
  };
  const base64 = (bytes) => Buffer.from(bytes).toString("base64");
  return download.path().then((path) => page.evaluate(compare, [readFileSync(path), ...pictures].map(base64)));
}

test("a GIF with the queue and the code plays the slides, and rests on a note", async ({ page, open }) => {
  await open(withNotes("board=grid&size=1x3", [{ at: "square:1", text: "Look here ".repeat(8).trim() }]));
  const slides = await openSlides(page);
  await slides.press("Picture");
  await slides.press("GIF with the queue and the code…");
  for (const name of ["Queue", "Code"]) await expect(page.getByRole("checkbox", { name })).toBeChecked();
  const pictures = Object.values(await unzipped(await slides.save("Pictures")));
  const frames = await framesOf(page, await slides.save("GIF"), pictures);
  expect(frames.map(({ nearestSlide }) => nearestSlide)).toEqual([0, 1, 2, 3]);
  expect(frames.map(({ ms }) => ms)).toEqual([1200, 3950, 1200, 2500]);
});

test("a mark on one early step keeps its colour in a GIF", async ({ open }) => {
  const board = await open(withNotes("board=grid&size=9&target=none", [{ at: "layer:1", marks: [[4, 4]] }]));
  const crimsonPixels = await board.element.evaluate(async (board) => {
    const decoder = new ImageDecoder({ type: "image/gif", data: await (await board.export("gif")).arrayBuffer() });
    const { image } = await decoder.decode({ frameIndex: 1 });
    const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.displayWidth, image.displayHeight);
    return data.filter((red, at) => at % 4 === 0 && red > 190 && data[at + 1] < 70 && data[at + 2] > 70).length;
  });
  expect(crimsonPixels).toBeGreaterThan(100);
});
