// The queue or the stack, as rows of chips under a heading.
import { kindOf } from "../../../boards";
import type { Square } from "../../../engine/wasm";
import { widthOf } from "../../../export/text";
import type { Words } from "../../../locales/types";
import type { Snapshot } from "../../../scene/drawing";
import type { Palette } from "../../../scene/palette";
import type { Box, Shape } from "../../../scene/shapes";
import { label, rounded } from "./type";

const HEADING = 24;
const ROW = 30;
const TEXT = 16;
const GAP = 5;
/** So many are read out in a picture's description. */
const MOST_SPOKEN = 20;

export function queueHeight(rows: number): number {
  return HEADING + rows * ROW;
}

function headingOf({ trace, hasStack }: Snapshot, words: Words, count = trace.moment.waiting): string {
  return (hasStack ? words.versus.stack : words.queue.title)(count);
}

export function spokenQueue(snapshot: Snapshot, words: Words): string {
  const names = snapshot.trace.queue(0, MOST_SPOKEN).map(({ square }) => words.name(square));
  const more = snapshot.trace.moment.waiting > names.length ? " …" : "";
  return `${headingOf(snapshot, words)}: ${names.join("; ") || words.queue.empty}${more}.`;
}

export function queueShapes(snapshot: Snapshot, box: Box, words: Words, palette: Palette): Shape[] {
  const { trace, problem } = snapshot;
  const { waiting, layer } = trace.moment;
  const { widestSquare, cols } = kindOf(problem).geometry;
  // On a wide board a bare comma would make one number of "112,240".
  const nameOf = (square: Square): string => words.name(square).replace(",", cols > 100 ? ", " : ",");
  const width = Math.ceil(widthOf(nameOf(widestSquare), TEXT, palette.font, true)) + 12;
  const across = Math.max(1, Math.floor((box.width + GAP) / (width + GAP)));
  const room = across * Math.floor((box.height - HEADING) / ROW);
  const roomForMore = Math.ceil(widthOf(`… ${words.queue.more(waiting)}`, TEXT, palette.font) / (width + GAP));
  const entries = trace.queue(0, waiting <= room ? waiting : Math.max(1, room - Math.min(across, roomForMore)));
  const place = (nth: number): Box => ({
    x: box.x + 1 + (nth % across) * (width + GAP),
    y: box.y + HEADING + Math.floor(nth / across) * ROW,
    width,
    height: ROW - GAP,
  });
  const isInLayers = trace.queueSplit() !== undefined;
  const chips = entries.flatMap(({ square, distance }, nth): Shape[] => {
    const chip = place(nth);
    const isNext = isInLayers && distance > layer;
    const at = [chip.x + width / 2, chip.y + chip.height / 2] as const;
    return [
      isNext ? rounded(chip, 6, palette.card, palette["queue-edge"]) : rounded(chip, 6, palette.queue),
      {
        kind: "text",
        at,
        text: nameOf(square),
        size: TEXT,
        bold: true,
        fill: palette[isNext ? "ink" : "on-queue"],
      },
    ];
  });
  const hidden = waiting - entries.length;
  const end = place(entries.length);
  const tail = hidden > 0 ? `… ${words.queue.more(hidden)}` : waiting === 0 ? words.queue.empty : "";
  const widest = widthOf(headingOf(snapshot, words, Math.max(99, waiting)), TEXT, palette.font, true);
  const headingSize = Math.min(TEXT, Math.floor((TEXT * box.width) / widest));
  return [
    { ...label(headingOf(snapshot, words), [box.x, box.y + 10], headingSize, palette.muted), bold: true },
    ...chips,
    ...(tail ? [label(tail, [end.x, end.y + end.height / 2], TEXT, palette.muted)] : []),
  ];
}
