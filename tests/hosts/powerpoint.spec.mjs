// The PowerPoint file against the format's schema, by openxml-audit.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { strFromU8, strToU8, zipSync } from "fflate";
import { openSlides, unzipped, withNotes } from "../browser/slides.mjs";
import { expect, fileUrl, test } from "../browser/support.mjs";

function faultsOf(path) {
  const { status, stdout, error } = spawnSync(".tools/python/bin/openxml-audit", [path], { encoding: "utf8" });
  if (error) throw error;
  return status === 0 ? "" : stdout;
}

const NOTES = [{ at: "layer:1", text: 'Two lines <b> & "**\uffff\u0007"\n\n한 줄 더' }];

for (const [lang, background] of [
  ["en", 0],
  ["ko", 1],
]) {
  test(`${lang}: the file is valid, and one with a misplaced element is not`, async ({ page, open }, info) => {
    await open(withNotes(`size=4&target=3,3&lang=${lang}`, NOTES), fileUrl("dist/index.html"));
    const slides = await openSlides(page);
    await page.getByRole("combobox", { name: /^(Background|배경)$/ }).selectOption({ index: background });
    const download = await slides.save("PowerPoint");
    await download.saveAs(info.outputPath("deck.pptx"));
    expect(faultsOf(info.outputPath("deck.pptx"))).toBe("");

    const files = await unzipped(download);
    const path = "ppt/slides/slide2.xml";
    files[path] = strToU8(strFromU8(files[path]).replace("</a:r>", "</a:r><a:pPr/>"));
    writeFileSync(info.outputPath("spoilt.pptx"), zipSync(files));
    expect(faultsOf(info.outputPath("spoilt.pptx"))).toContain("pPr");
  });
}
