import { copyFile, writeFile } from "node:fs/promises";
import { expect, fileUrl, pageUrl, SNAKES, test } from "./support.mjs";

test("text pasted on the page opens as a board", async ({ user, driver }) => {
  await user.open(pageUrl());
  await user.copy("2\n100\n0 0\n30 50\n8\n0 0\n7 0\n");
  await driver.chord("Control", "v");
  await expect.poll(() => user.text(".strip p")).toContain("case 1 of 2 · answer 28");
  expect(await user.problem()).toMatchObject({ size: [100, 100], target: [30, 50] });
});

test("the input dialog shows the line that it refuses, and Escape closes it", async ({ user, driver }) => {
  await user.open(pageUrl("size=8"));
  await user.copy("1\n8\n0 0\n9 9\n");
  await user.press("Paste input");
  await driver.chord("Control", "v");
  await expect.poll(() => user.text(".excerpt mark")).toContain("9");
  await user.type("Escape");
  await expect.poll(() => user.text(".caption")).toContain("The search begins");
});

test("an example opens from the gallery, and the back button returns", async ({ user, driver }) => {
  await user.open(pageUrl("size=5"));
  await user.press("Examples");
  await user.click(".card:nth-child(3)");
  await expect.poll(user.problem).toMatchObject({ size: [3, 3] });
  await driver.run(() => history.back());
  await expect.poll(user.problem).toMatchObject({ size: [5, 5] });
});

test("the page turns Korean", async ({ user, driver }) => {
  await user.open(pageUrl());
  await user.press("한국어");
  await expect.poll(() => user.text(".caption")).toMatch(/[가-힣]/);
  expect(await driver.run(() => document.documentElement.lang)).toBe("ko");
});

for (const [label, file, signature] of [
  ["SVG", "bfs-board.svg", "<svg"],
  ["PNG", "bfs-board.png", "PNG"],
  ["GIF of the run", "bfs-board.gif", "GIF89a"],
]) {
  test(`Share saves ${file}, a picture with the frontier in it`, async ({ user, driver }) => {
    await user.open(pageUrl(`${SNAKES}&at=layer:1`));
    await user.press("Share", "Picture", label);
    expect((await user.saved(file)).toString("latin1", 0, 100)).toContain(signature);
    const frontierPixels = await driver.run(async (file) => {
      const image = Object.assign(new Image(), { src: watched.downloads[file] });
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
      return pixels.filter((pixel) => pixel === 0xff24b2ff).length;
    }, file);
    expect(frontierPixels).toBeGreaterThan(100);
  });
}

test("the file that Share saves opens on the same frame", async ({ user }, info) => {
  await user.open(pageUrl(`${SNAKES}&at=layer:2`));
  const frame = await user.frame();
  await user.press("Share", "Save bfs-board.html");
  await writeFile(info.outputPath("saved.html"), await user.saved("bfs-board.html"));
  await user.open(fileUrl(info.outputPath("saved.html")));
  expect(await user.frame()).toEqual(frame);
});

test("the script works on a host's page from file://", async ({ user }, info) => {
  await copyFile("dist/bfs-board.js", info.outputPath("bfs-board.js"));
  await writeFile(
    info.outputPath("host.html"),
    '<!doctype html><script src="bfs-board.js"></script><bfs-board board="snakes" jumps="12-98" at="layer:1"></bfs-board>',
  );
  await user.open(fileUrl(info.outputPath("host.html")));
  await user.press("Step");
  await user.type("ArrowRight");
  await expect.poll(user.frame).toMatchObject({ layer: 3 });
});
