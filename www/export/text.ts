// Text on paper. A scene knows only single lines, so longer text is broken here.
import { plain } from "../locales";
import { contextOf } from "../scene/canvas";
import type { Palette } from "../scene/palette";
import type { Point, Shape } from "../scene/shapes";

export interface Type {
  size: number;
  fill: string;
  bold?: boolean;
  /** For a user's own text, in which `**` is no mark of emphasis. */
  isVerbatim?: boolean;
}

export interface Paragraph {
  shapes: Shape[];
  height: number;
  /** Of the type, as it was set. */
  size: number;
}

/** The height of a line, in sizes of its type. */
export const LEADING = 1.375;
const SMALLEST = 7;

let ruler: CanvasRenderingContext2D | undefined;

export function widthOf(text: string, size: number, font: string, bold = false): number {
  ruler ??= contextOf(document.createElement("canvas"));
  ruler.font = `${bold ? 650 : 400} ${size}px ${font}`;
  return ruler.measureText(text).width;
}

/** Lines break at spaces, and inside a word only if it is too long for a line of its own. */
function linesOf(text: string, fits: (line: string) => boolean): string[] {
  return text.split("\n").flatMap((part) => {
    const lines = [""];
    const add = (piece: string, gap: string): void => {
      const last = lines.pop() ?? "";
      if (!last) lines.push(piece);
      else lines.push(...(fits(last + gap + piece) ? [last + gap + piece] : [last, piece]));
    };
    for (const word of part.split(" "))
      for (const [nth, piece] of (fits(word) ? [word] : [...word]).entries()) add(piece, nth ? "" : " ");
    return lines;
  });
}

/** Text below a top left corner. None of it is cut: if it is too much for `room`, the type gets smaller. */
export function paragraph(
  text: string,
  [x, y]: Point,
  width: number,
  { font }: Palette,
  type: Type,
  room = Infinity,
): Paragraph {
  for (let { size } = type; ; size -= 1) {
    // Another machine may show an SVG in a wider font.
    const lines = linesOf(
      type.isVerbatim ? text : plain(text),
      (line) => widthOf(line, size, font, type.bold) < width * 0.95,
    );
    const height = lines.length * size * LEADING;
    if (height > room && size > SMALLEST) continue;
    const line = (text: string, nth: number): Shape => {
      return { ...type, kind: "text", at: [x, y + (nth + 0.5) * size * LEADING], text, size, align: "start" };
    };
    return { shapes: lines.filter(Boolean).map(line), height, size };
  }
}
