// Puts the parts of a picture in order, back to front.
import { kindOf } from "../boards";
import type { Drawing, Motion, Pointing, Snapshot } from "./drawing";
import type { Layout } from "./layout";
import { moves, verdict } from "./moves";
import type { Palette } from "./palette";
import { pathLine, pathStops, routeLine } from "./path";
import { markers } from "./pieces";
import { badges, outlines } from "./pointing";
import type { Scene, Shape } from "./shapes";
import { discs, ground, tree, visibleMarks } from "./squares";

const STILL: Motion = { arrivals: [], grown: 1, walked: 1 };

export function boardScene(
  snapshot: Snapshot,
  layout: Layout,
  palette: Palette,
  pointing: Pointing = {},
  motion = STILL,
): Scene {
  const { decoration } = kindOf(snapshot.problem);
  const drawing: Drawing = { snapshot, decoration, layout, palette, pointing, motion };
  const marks = visibleMarks(drawing);
  const onBoard: Shape[] = [
    ...ground(drawing, marks),
    ...(decoration.figures?.(drawing) ?? []),
    ...tree(drawing, marks),
    ...routeLine(drawing),
    ...pathLine(drawing),
    ...(decoration.labels?.(drawing, marks) ?? []),
    ...discs(drawing, marks),
    ...pathStops(drawing),
    ...moves(drawing),
    ...outlines(drawing),
  ];
  const shapes: Shape[] = [
    ...(decoration.surround?.(drawing) ?? []),
    { kind: "group", clip: layout.view, shapes: onBoard },
    ...markers(drawing, marks),
    { kind: "group", clip: layout.view, shapes: badges(drawing) },
    ...verdict(drawing),
  ];
  return { width: layout.width, height: layout.height, font: palette.font, shapes };
}
