// Dice, and the word for a move. Each keeps to a part of a square where no number is ever written.

import { clamp } from "../engine/squares";
import type { Square } from "../engine/wasm";
import type { Drawing } from "./drawing";
import { DETAILED } from "./layout";
import { shaft } from "./moves";
import type { Point, Shape } from "./shapes";

const PIPS = ["4", "26", "246", "0268", "02468", "023568"];
/** On smaller squares a die could not be read. */
const SMALLEST_WITH_DIE = 24;
/** The strip along the foot of a row that is free of numbers: its middle below the row's, and its height, in squares. */
const FOOT = { middle: 0.41, height: 0.3 };

/** A die in the top right corner of the square where it is thrown. Above six it shows the number. */
export function die({ layout, palette }: Drawing, thrownOn: Square, roll: number | null): Shape[] {
  if (roll === null || layout.side < SMALLEST_WITH_DIE) return [];
  const [centreX, centreY] = layout.centre(thrownOn);
  const size = Math.min(layout.side * 0.4, 28);
  const x = centreX + (layout.side - size) / 2;
  const y = centreY - (layout.side - size) / 2;
  const d = "M-5-3q0-2 2-2h6q2 0 2 2v6q0 2-2 2h-6q-2 0-2-2z";
  const body: Shape = {
    kind: "path",
    d,
    at: [x, y],
    scale: size / 10,
    fill: palette.card,
    stroke: palette.ink,
    line: 0.7,
  };
  const pips = PIPS[roll - 1];
  if (!pips)
    return [body, { kind: "text", at: [x, y], text: `${roll}`, size: size * 0.52, fill: palette.ink, bold: true }];
  const spot = (index: number): Point => [
    x + ((index % 3) - 1) * size * 0.26,
    y + (Math.floor(index / 3) - 1) * size * 0.26,
  ];
  return [
    body,
    ...[...pips].map(
      (pip): Shape => ({ kind: "circle", at: spot(Number(pip)), radius: size * 0.09, fill: palette.ink }),
    ),
  ];
}

/** Half the width of a tag's text. Hangul is about twice as wide as Latin letters. */
export function halfWidth(text: string, size: number): number {
  return ([...text].reduce((sum, letter) => sum + (letter > "\u1100" ? 0.96 : 0.54), 0) * size) / 2;
}

/** A word on a strip with round ends. */
export function tag(at: Point, text: string, size: number, ground: string, ink: string, height = size * 1.6): Shape[] {
  const half = text.length > 1 ? halfWidth(text, size) : 0.1;
  return [
    { kind: "path", d: `M${-half} 0h${2 * half}`, at, stroke: ground, line: height },
    { kind: "text", at, text, size, bold: true, fill: ink },
  ];
}

/** The word for the present move, at the square that it tries. Where it could not be read, the sentence has to do. */
function word(drawing: Drawing): Shape[] {
  const { snapshot, layout, palette } = drawing;
  if (!snapshot.move?.verdict || layout.side < DETAILED) return [];
  const { event, verdict: text } = snapshot.move;
  const points = shaft(drawing, event);
  const height = Math.min(layout.side * FOOT.height, 20);
  const first = points[0];
  const tip = points.at(-1);
  const size = Math.min(height * 0.8, 12);
  if (!first || !tip || size < 7.5 || !layout.shows(tip, layout.side)) return [];
  const tried =
    event.kind === "off-board" ? (layout.geometry.squareAt(layout.place(tip)) ?? event.from) : (event.via ?? event.to);
  const [x, y] = layout.centre(tried !== null && layout.has(tried) ? tried : (event.from ?? 0));
  // An arrow from below would lie under the tag, which then takes the foot of the row above.
  const isAbove = event.roll === null && first[1] > y + layout.side / 2 && y - layout.side > layout.view.y;
  const half = halfWidth(text, size) + height / 2;
  const { view } = layout;
  const at: Point = [
    clamp(x, view.x + half, view.x + view.width - half),
    y + layout.side * (isAbove ? FOOT.middle - 1 : FOOT.middle),
  ];
  const stroke = event.kind === "enqueue" || event.kind === "seen" ? palette.ink : palette.target;
  return tag(at, text, size, stroke, palette.paper, height);
}

/** The snapshot's own words, each along the foot of its square. */
export function squareTags({ snapshot, layout, palette }: Drawing): Shape[] {
  const size = clamp(layout.side * 0.22, 9, 13);
  return (snapshot.tags ?? []).flatMap(({ square, text }) => {
    if (layout.side < DETAILED || !layout.has(square) || !layout.shows(layout.centre(square))) return [];
    const { x, y, width, height } = layout.box(square);
    return tag([x + width / 2, y + height - size * 0.5], text, size, palette.target, palette.paper, size * 1.3);
  });
}

/** The die and the word of the present move. */
export function moveTags(drawing: Drawing): Shape[] {
  const event = drawing.snapshot.move?.event;
  return event?.from == null ? [] : [...die(drawing, event.from, event.roll), ...word(drawing)];
}
