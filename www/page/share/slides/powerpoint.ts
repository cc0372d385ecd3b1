// A deck as a .pptx file: the figure is a picture, and the words stay text.
// The XML is written here because that of pptxgenjs breaks the format's schema, which can make PowerPoint ask to repair it.
import { pngFile } from "../../../export";
import type { Shape } from "../../../scene/shapes";
import { escapeMarkup } from "../../../scene/svg";
import { TITLE } from "./arrange";
import { deckParts, PICTURE_LINK, PPTX_TYPE, rectangle, slideParts, solidFill, textShape } from "./pptx-parts";
import { DENSITY, inset, type Order, REMARK_BAR, type Slide, setText, type TextBlock } from "./slide";
import { type Entry, zipOf } from "./zip";

/** The pictures of a deck up to this long have half as many pixels again each way, so that they can be enlarged. */
const SHORT_DECK = 40;
const LANGUAGE_TAGS: Record<string, string> = { en: "en-US", ko: "ko-KR" };

function paragraphs(block: TextBlock, { language, palette }: Order): string {
  const size = Math.round(100 * setText(block, palette).size);
  const run = (text: string, nth: number): string => {
    const bold = Number(block.bold || nth % 2 === 1);
    const type = `<a:rPr lang="${LANGUAGE_TAGS[language]}" sz="${size}" b="${bold}">${solidFill(palette.ink)}</a:rPr>`;
    return text ? `<a:r>${type}<a:t>${escapeMarkup(text)}</a:t></a:r>` : "";
  };
  const lines = block.text.split("\n").map((line) => (block.isVerbatim ? [line] : line.split("**")));
  return lines.map((parts) => `<a:p><a:pPr algn="l"/>${parts.map(run).join("")}</a:p>`).join("");
}

function shapesOf({ title, sentence, remark, figure }: Slide, order: Order): string {
  const text = (id: number, name: string, block: TextBlock): string =>
    textShape({ id, name, box: block.box, paragraphs: paragraphs(block, order), isTitle: block === title });
  const names = `<p:cNvPr id="3" name="Figure" descr="${escapeMarkup(figure.description)}"/>`;
  const locks = '<p:cNvPicPr><a:picLocks noChangeAspect="1"/></p:cNvPicPr>';
  const image = `<p:blipFill><a:blip r:embed="${PICTURE_LINK}"/><a:stretch><a:fillRect/></a:stretch></p:blipFill>`;
  const picture = `<p:pic><p:nvPicPr>${names}${locks}<p:nvPr/></p:nvPicPr>${image}<p:spPr>${rectangle(figure.box)}</p:spPr></p:pic>`;
  const shapes = [text(2, "Title", title), picture, text(4, "Sentence", sentence)];
  if (remark.text) {
    const box = { ...remark.box, width: REMARK_BAR, height: setText(inset(remark), order.palette).height };
    shapes.push(textShape({ id: 5, name: "Bar", box, fill: solidFill(order.palette.target) }));
    shapes.push(text(6, "Remark", inset(remark)));
  }
  return shapes.join("");
}

function pictureOf({ box, shapes }: Slide["figure"], order: Order): Promise<Blob> {
  const { x, y, width, height } = box;
  const { palette, background, count } = order;
  const paper: Shape[] = background === "white" ? [{ kind: "rect", ...box, fill: palette.paper }] : [];
  const figure: Shape = { kind: "group", at: [-x, -y], shapes: [...paper, ...shapes] };
  return pngFile({ width, height, font: palette.font, shapes: [figure] }, DENSITY * (count > SHORT_DECK ? 1 : 1.5));
}

function entriesOf(parts: Record<string, string>): Entry[] {
  return Object.entries(parts).map(([path, text]) => [path, new Blob([text])]);
}

export async function powerPoint(order: Order): Promise<Blob> {
  const entries = entriesOf(deckParts(order.name, order.count, TITLE));
  let number = 0;
  for await (const slide of order.slides) {
    number++;
    entries.push(...entriesOf(slideParts(number, shapesOf(slide, order), order.background === "white")));
    entries.push([`ppt/media/image${number}.png`, await pictureOf(slide.figure, order)]);
  }
  return zipOf(entries, PPTX_TYPE, order.signal);
}
