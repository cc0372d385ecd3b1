// A listing with its lit line, as large as its box allows.
import { clamp } from "../../../engine/squares";
import { widthOf } from "../../../export/text";
import { type Excerpt, tokens } from "../../../listings";
import { indentOf } from "../../../listings/source";
import type { Palette } from "../../../scene/palette";
import type { Box, Shape } from "../../../scene/shapes";
import { label, MONO, rounded } from "./type";

const SIZES = { largest: 18, smallest: 12 };
const LEADING = 1.3;
const PADDING = 8;
/** Room on the left for the bar of a lit line, and the sign of a changed one. */
const GUTTER = 18;
const HANGING = 4;

type Row = Excerpt["lines"][number];

/** A long line goes on below, from its last space that fits. */
function wrapped(line: Row, fits: (text: string) => boolean, hanging = indentOf(line.text) + HANGING): Row[] {
  const { text } = line;
  if (fits(text)) return [line];
  let length = hanging + 1;
  while (length < text.length && fits(text.slice(0, length + 1))) length += 1;
  const space = text.lastIndexOf(" ", length);
  const end = space > hanging ? space : length;
  const rest = text.slice(end).trimStart();
  const first = { ...line, text: text.slice(0, end) };
  return rest ? [first, ...wrapped({ ...line, text: " ".repeat(hanging) + rest }, fits, hanging)] : [first];
}

/** Each level of indentation takes two spaces, which leaves room for larger type. */
function narrowed({ lines }: Excerpt): Row[] {
  const spaced = lines.map((line) => ({ ...line, text: line.text.replaceAll("\t", "    ").trimEnd() }));
  const level = Math.min(...spaced.map(({ text }) => (text && indentOf(text)) || Infinity));
  return spaced.map((line) => ({
    ...line,
    text: " ".repeat(Math.min(16, Math.round((2 * indentOf(line.text)) / level))) + line.text.trimStart(),
  }));
}

/** A program that is too long for its box is shown a boxful at a time, beginning near `firstLit`, a line's index. */
export function codeShapes(excerpt: Excerpt, box: Box, firstLit: number, palette: Palette): Shape[] {
  const lines = narrowed(excerpt);
  // The sentences about a student's program name its lines.
  const digits = excerpt.language ? 0 : String(lines.length).length;
  const gutterAt = (size: number): number => GUTTER + (digits && widthOf("0".repeat(digits + 1), size, MONO) - 8);
  const rowsAt = (size: number): Row[][] =>
    lines.map((line) => wrapped(line, (text) => widthOf(text, size, MONO) <= box.width - gutterAt(size) - PADDING));
  const roomAt = (size: number): number => Math.max(1, Math.floor((box.height - 2 * PADDING) / (size * LEADING)));
  let size = SIZES.largest;
  while (size > SIZES.smallest && rowsAt(size).flat().length > roomAt(size)) size -= 1;
  const byLine = rowsAt(size);
  const room = roomAt(size);
  const pitch = size * LEADING;
  const rows = byLine.flatMap((parts, index) =>
    parts.map((row, nth) => ({ ...row, number: nth ? "" : `${index + 1}` })),
  );
  const opening = Math.max(0, byLine.slice(0, firstLit).flat().length - 1);
  const turns = Math.max(0, Math.floor((rows.findIndex(({ isLit }) => isLit) - opening) / room));
  const first = clamp(opening + turns * room, 0, Math.max(0, rows.length - room));
  const shown = rows.slice(first, first + room);

  const inks = { keyword: palette["snake-c"], number: palette.ink, comment: palette.muted, plain: palette.ink };
  const shapes = shown.flatMap(({ text, isLit, change = "same", number }, nth): Shape[] => {
    const y = box.y + PADDING + nth * pitch;
    const accent = isLit ? palette.queue : { same: null, added: palette.target, removed: palette.good }[change];
    const strip = { kind: "rect", x: box.x + 2, y, width: box.width - 4, height: pitch } as const;
    const sign = { same: "", added: "✗", removed: "✓" }[change];
    let before = "";
    const pieces = (excerpt.language ? tokens(excerpt.language, text) : [{ text, kind: "plain" as const }]).flatMap(
      (token) => {
        // SVG runs spaces together, so each word is set in its own place.
        return token.text.split(/( +)/).flatMap((word): Shape[] => {
          const at = [box.x + gutterAt(size) + widthOf(before, size, MONO), y + pitch / 2] as const;
          before += word;
          return word.trim() ? [{ ...label(word, at, size, inks[token.kind]), font: MONO }] : [];
        });
      },
    );
    if (digits && number) {
      const at = [box.x + gutterAt(size) - 7, y + pitch / 2] as const;
      pieces.unshift({ ...label(number, at, size, palette.muted), font: MONO, align: "end" });
    }
    if (!accent) return pieces;
    const mark = sign
      ? label(sign, [box.x + 4, y + pitch / 2], size * 0.9, accent)
      : { ...strip, width: 5, fill: palette["queue-edge"] };
    return [{ ...strip, fill: accent, alpha: isLit ? 0.35 : 0.14 }, mark, ...pieces];
  });
  const card = { x: box.x + 1, y: box.y + 1, width: box.width - 2, height: shown.length * pitch + 2 * PADDING - 2 };
  return [rounded(card, 8, palette.card, palette.line), ...shapes];
}
