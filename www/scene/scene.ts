// Puts the parts of a picture in order, back to front.
import type { Drawing, Motion, Pointing, Snapshot } from "./drawing";
import { edges } from "./edges";
import { LayersLayout } from "./layers/layout";
import { layersShapes } from "./layers/scene";
import type { Layout } from "./layout";
import { moves } from "./moves";
import { notes } from "./notes";
import type { Palette } from "./palette";
import { pathLine, pathStops, routeLine } from "./path";
import { markers } from "./pieces";
import { badges, outlines } from "./pointing";
import type { Scene, Shape } from "./shapes";
import { discs, ground, tree, visibleMarks } from "./squares";
import { moveTags } from "./tags";

const STILL: Motion = { arrivals: [], grown: 1, walked: 1 };

export function boardScene(
  snapshot: Snapshot,
  layout: Layout,
  palette: Palette,
  pointing: Pointing = {},
  motion = STILL,
): Scene {
  const { decoration } = snapshot;
  const drawing: Drawing = { snapshot, decoration, layout, palette, pointing, motion };
  const shapes = layout instanceof LayersLayout ? layersShapes(drawing, layout) : boardShapes(drawing);
  return { width: layout.width, height: layout.height, font: palette.font, shapes };
}

function boardShapes(drawing: Drawing): Shape[] {
  const { snapshot, decoration, layout } = drawing;
  const marks = visibleMarks(drawing);
  const onBoard: Shape[] = [
    ...ground(drawing, marks),
    ...(decoration.figures?.(drawing) ?? []),
    ...(snapshot.edges?.areShown
      ? edges(
          drawing,
          marks.filter(({ state }) => state !== "wall"),
        )
      : []),
    ...tree(drawing, marks),
    ...pathLine(drawing),
    ...routeLine(drawing),
    ...(decoration.labels?.(drawing, marks) ?? []),
    ...discs(drawing, marks),
    ...pathStops(drawing),
    ...moves(drawing),
    ...outlines(drawing),
  ];
  return [
    ...(decoration.surround?.(drawing) ?? []),
    { kind: "group", clip: layout.view, shapes: onBoard },
    ...markers(drawing, marks),
    { kind: "group", clip: layout.view, shapes: [...notes(drawing), ...badges(drawing)] },
    ...moveTags(drawing),
  ];
}
