// What the discs and lines of one search mean.

import { widthOf } from "../../../export/text";
import type { Words } from "../../../locales/types";
import type { Snapshot } from "../../../scene/drawing";
import { type Palette, shade } from "../../../scene/palette";
import type { Box, Point, Shape } from "../../../scene/shapes";
import type { Column } from "./arrange";
import { label } from "./type";
import type { SlideWords } from "./words";

const TEXT = 15;
const SMALLEST = 12;
const SWATCH = 20;
const GAP = 14;

type Entry = [text: string, swatch?: (at: Point) => Shape];

function entriesOf(snapshot: Snapshot, { layers }: Column, words: Words, own: SlideWords, palette: Palette): Entry[] {
  const disc =
    (fill: string, stroke: string, line: number) =>
    (at: Point): Shape => ({ kind: "circle", at, radius: 7, fill, stroke, line });
  const edge =
    (stroke: string, line: number) =>
    (at: Point): Shape => ({ kind: "path", d: "M-7 6L7 -6", at, stroke, line });
  const colour = shade(palette, 1, 5);
  const flat =
    layers || words.isGraph
      ? disc(colour, palette.ink, 1)
      : ([x, y]: Point): Shape => ({ kind: "rect", x: x - 7, y: y - 7, width: 14, height: 14, fill: colour });
  const filled = disc(palette.queue, palette["queue-edge"], 1);
  const states: Entry[] = snapshot.hasStack
    ? [
        [own.legend.backtracked, flat],
        [own.legend.stacked, filled],
      ]
    : [
        [words.legend.done, flat],
        [words.legend.frontier, filled],
        [words.legend.next, disc(palette.card, palette["queue-edge"], 2.5)],
      ];
  const rest: Entry[] = layers
    ? [
        [own.legend.tree, edge(palette.ink, 2)],
        [own.legend.edge, edge(palette.line, 1.5)],
      ]
    : [[snapshot.hasStack ? own.legend.depths : words.legend.numbers]];
  return [...states.slice(snapshot.byStart ? 1 : 0), ...rest];
}

/** One centred line. Where it would get too small, its last entries are left out. */
export function legendShapes(
  snapshot: Snapshot,
  column: Column,
  words: Words,
  own: SlideWords,
  palette: Palette,
): Shape[] {
  const box = column.legend as Box;
  const entries = entriesOf(snapshot, column, words, own, palette);
  const room = ([text, swatch]: Entry, size: number): number =>
    widthOf(text, size, palette.font) + (swatch ? SWATCH : 0) + GAP;
  const total = (size: number): number => entries.reduce((sum, entry) => sum + room(entry, size), -GAP);
  while (total(SMALLEST) > box.width && entries.length > 1) entries.pop();
  let size = TEXT;
  while (total(size) > box.width && size > SMALLEST) size -= 1;
  let x = box.x + (box.width - total(size)) / 2;
  const y = box.y + box.height / 2 + 2;
  return entries.flatMap((entry) => {
    const [text, swatch] = entry;
    const left = x;
    x += room(entry, size);
    return [
      ...(swatch ? [swatch([left + 8, y])] : []),
      label(text, [left + (swatch ? SWATCH : 0), y], size, palette.muted),
    ];
  });
}
