// A deck as a .pptx file: the figure is a picture, and the words stay text.
import { unzipSync } from "fflate/browser";
import PptxGenJS from "pptxgenjs";
import { pngFile } from "../../../export";
import type { Box, Shape } from "../../../scene/shapes";
import { DENSITY, inset, type Order, REMARK_BAR, type Slide, setText, type TextBlock } from "./slide";
import { type Entry, zipOf } from "./zip";

const POINTS_PER_INCH = 72;
/** The pictures of a deck up to this long have half as many pixels again each way, so that they can be enlarged. */
const SHORT_DECK = 40;
/** pptxgenjs takes pictures as base64, and decodes them all in one long task. So it gets this, and they go in afterwards. */
const STAND_IN = "image/png;base64,AAAA";
const TYPE = "application/vnd.openxmlformats-officedocument.presentationml.presentation";
const LAYOUT = "Step";
const FONTS: Record<string, { fontFace: string; lang: string }> = {
  en: { fontFace: "Arial", lang: "en-US" },
  ko: { fontFace: "Malgun Gothic", lang: "ko-KR" },
};

function inches({ x, y, width, height }: Box): Record<"x" | "y" | "w" | "h", number> {
  return { x: x / POINTS_PER_INCH, y: y / POINTS_PER_INCH, w: width / POINTS_PER_INCH, h: height / POINTS_PER_INCH };
}

/** XML has no place for most control characters, and one of them spoils the whole file. */
function legal(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
}

function runs({ text, isVerbatim, bold = false }: TextBlock, type: PptxGenJS.TextPropsOptions): PptxGenJS.TextProps[] {
  return text.split("\n").flatMap((line, row, lines) => {
    const parts = (isVerbatim ? [line] : line.split("**")).map((part, nth) => ({
      text: legal(part),
      options: { ...type, bold: bold || nth % 2 === 1 },
    }));
    const kept = parts.filter((part) => part.text);
    const last = row === lines.length - 1;
    return kept.map((part, nth) => ({
      ...part,
      options: { ...part.options, breakLine: !last && nth === kept.length - 1 },
    }));
  });
}

function pictureOf({ box, shapes }: Slide["figure"], order: Order): Promise<Blob> {
  const { x, y, width, height } = box;
  const { palette, background, count } = order;
  const paper: Shape[] = background === "white" ? [{ kind: "rect", ...box, fill: palette.paper }] : [];
  const figure: Shape = { kind: "group", at: [-x, -y], shapes: [...paper, ...shapes] };
  return pngFile({ width, height, font: palette.font, shapes: [figure] }, DENSITY * (count > SHORT_DECK ? 1 : 1.5));
}

export async function powerPoint(order: Order): Promise<Blob> {
  const { name, language, palette, background, slides } = order;
  const font = FONTS[language] ?? {};
  const file = Object.assign(new PptxGenJS(), {
    layout: "LAYOUT_WIDE",
    title: legal(name),
    subject: "",
    author: "",
    company: "",
  });
  const pictures: Blob[] = [];
  const frame = ({ box }: TextBlock) => ({ ...inches(box), margin: 0, align: "left", valign: "top" }) as const;
  for await (const { title, sentence, remark, figure } of slides) {
    // A title in its placeholder shows in the outline, and names the slide to a screen reader.
    if (pictures.length === 0) {
      const options = { ...frame(title), name: "title", type: "title" } as const;
      file.defineSlideMaster({ title: LAYOUT, objects: [{ placeholder: { options, text: "" } }] });
    }
    const slide = file.addSlide({ masterName: LAYOUT });
    if (background === "white") slide.background = { color: "FFFFFF" };
    const write = (block: TextBlock, options: PptxGenJS.TextPropsOptions): void => {
      const type = { ...font, fontSize: setText(block, palette).size, color: palette.ink };
      slide.addText(runs(block, type), { ...frame(block), ...options });
    };
    write(title, { placeholder: "title" });
    slide.addImage({
      ...inches(figure.box),
      data: STAND_IN,
      altText: legal(figure.description),
    });
    pictures.push(await pictureOf(figure, order));
    write(sentence, { objectName: "Sentence" });
    if (!remark.text) continue;
    const bar = { ...remark.box, width: REMARK_BAR, height: setText(inset(remark), palette).height };
    slide.addShape("rect", { ...inches(bar), fill: { color: palette.target } });
    write(inset(remark), { objectName: "Remark" });
  }
  const parts = unzipSync((await file.write({ outputType: "uint8array" })) as Uint8Array);
  const entries = Object.entries(parts).map(([path, bytes]): Entry => {
    const number = /^ppt\/media\/image-(\d+)-/.exec(path)?.[1];
    return [path, pictures[Number(number) - 1] ?? new Blob([bytes as Uint8Array<ArrayBuffer>])];
  });
  return zipOf(
    entries.filter(([path]) => !path.endsWith("/")),
    TYPE,
    order.signal,
  );
}
