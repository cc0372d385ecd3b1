// Decks as other programs read them: LibreOffice opens the PowerPoint file, and Poppler reads each PDF.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { openSlides, withNotes } from "../browser/slides.mjs";
import { expect, fileUrl, test } from "../browser/support.mjs";

const REMARK = { en: 'Why <b> & "**this**"?', ko: "왜 이 칸이 <먼저> 나올까요?" };
const STEPS = { en: { layer: (nth) => `Layer ${nth}`, end: "End" }, ko: { layer: (nth) => `${nth}층`, end: "끝" } };
/** The last number is the distance of the target, worked out by hand. */
const BOARDS = [
  ["knight", "size=5&start=0,0&target=4,4&layout=graph", 4],
  ["snakes", "board=snakes&jumps=12-98,95-13", 3],
  ["grid", "board=grid&size=3x4&start=0,0&target=2,3", 5],
];

const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8", stdio: "pipe" });
/** Lines break differently in each program. */
const squeezed = (text) => text.replace(/\s/g, "");
const pagesOf = (pdf) => run("pdftotext", "-raw", pdf, "-").split("\f").slice(0, -1).map(squeezed);

for (const lang of ["en", "ko"]) {
  for (const [name, link, distance] of BOARDS) {
    test(`${name}, ${lang}: each step is a 16:9 page with its title, sentence and remark`, async ({
      page,
      open,
    }, info) => {
      const notes = [{ at: "layer:2", text: REMARK[lang] }];
      const board = await open(withNotes(`${link}&lang=${lang}`, notes), fileUrl("dist/index.html"));
      const steps = [];
      for (let layer = 0; layer <= distance + 1; layer++) {
        await board.seek(layer > distance ? "end" : `layer:${layer}`);
        const title = layer > distance ? STEPS[lang].end : STEPS[lang].layer(layer);
        steps.push({ title: `BFS 101 · ${title}`, sentence: await board.caption.innerText() });
      }

      const slides = await openSlides(page);
      await page.locator(".title input").fill("BFS 101");
      await (await slides.save("PowerPoint")).saveAs(info.outputPath("deck.pptx"));
      const profile = `-env:UserInstallation=${fileUrl(`test-results/libreoffice-${info.parallelIndex}`)}`;
      run(
        "soffice",
        profile,
        "--headless",
        "--convert-to",
        "pdf",
        "--outdir",
        info.outputPath(),
        info.outputPath("deck.pptx"),
      );
      writeFileSync(info.outputPath("printed.pdf"), await slides.print());

      for (const pdf of ["deck.pdf", "printed.pdf"].map((file) => info.outputPath(file))) {
        const pages = pagesOf(pdf);
        expect(pages).toHaveLength(steps.length);
        for (const [nth, { title, sentence }] of steps.entries()) {
          expect(pages[nth]).toContain(squeezed(title));
          expect(pages[nth]).toContain(squeezed(sentence));
          expect(pages[nth].includes(squeezed(REMARK[lang]))).toBe(nth === 2);
        }
        const [, width, height] = run("pdfinfo", pdf).match(/Page size: +([\d.]+) x ([\d.]+)/);
        expect(width / height).toBeCloseTo(16 / 9, 2);
      }
      const pictures = (file) => run("pdfimages", "-list", info.outputPath(file)).match(/\d image /g)?.length ?? 0;
      expect([pictures("deck.pdf"), pictures("printed.pdf")]).toEqual([steps.length, 0]);
    });
  }
}
