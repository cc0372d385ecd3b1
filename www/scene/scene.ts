// Puts the parts of a picture in order, back to front.
import { axes } from "./axes";
import { jumps } from "./jumps";
import type { Layout } from "./layout";
import { moves, verdict } from "./moves";
import type { Palette } from "./palette";
import { pathLine, pathStops, routeLine } from "./path";
import { markers } from "./pieces";
import { badges, outlines } from "./pointing";
import type { Scene, Shape } from "./shapes";
import { discs, ground, printedNumbers, tree, visibleMarks } from "./squares";
import type { Drawing, Motion, Pointing, Subject } from "./subject";

const STILL: Motion = { arrivals: [], grown: 1, walked: 1 };

export function boardScene(
  subject: Subject,
  layout: Layout,
  palette: Palette,
  pointing: Pointing = {},
  motion = STILL,
): Scene {
  const drawing: Drawing = { subject, layout, palette, pointing, motion };
  const marks = visibleMarks(drawing);
  const onBoard: Shape[] = [
    ...ground(drawing, marks),
    ...jumps(drawing),
    ...tree(drawing, marks),
    ...routeLine(drawing),
    ...pathLine(drawing),
    ...printedNumbers(drawing, marks),
    ...discs(drawing, marks),
    ...pathStops(drawing),
    ...moves(drawing),
    ...outlines(drawing),
  ];
  const shapes: Shape[] = [
    ...axes(drawing),
    { kind: "group", clip: layout.view, shapes: onBoard },
    ...markers(drawing),
    { kind: "group", clip: layout.view, shapes: badges(drawing) },
    ...verdict(drawing),
  ];
  return { width: layout.width, height: layout.height, font: palette.font, shapes };
}
