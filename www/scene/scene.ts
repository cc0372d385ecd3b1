// Puts the parts of a picture in order, back to front.
import { stopsOf } from "../trace/route";
import type { Drawing, Motion, PlacedMark, Pointing, Snapshot } from "./drawing";
import { edges } from "./edges";
import { bursts, ripples } from "./flourishes";
import { GraphLayout } from "./graph/layout";
import { graphShapes } from "./graph/scene";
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
import { moveTags, squareTags } from "./tags";

const STILL: Motion = { arrivals: [], grown: 1, walked: 1, cheered: 1 };

export function boardScene(
  snapshot: Snapshot,
  layout: Layout,
  palette: Palette,
  pointing: Pointing = {},
  motion = STILL,
): Scene {
  const { decoration } = snapshot;
  const drawing: Drawing = { snapshot, decoration, layout, palette, pointing, motion };
  return {
    width: layout.width,
    height: layout.height,
    font: palette.font,
    shapes: [...shapesOf(drawing), ...squareTags(drawing), ...bursts(drawing)],
  };
}

function shapesOf(drawing: Drawing): Shape[] {
  const { layout } = drawing;
  if (layout instanceof LayersLayout) return layersShapes(drawing, layout);
  return layout instanceof GraphLayout ? graphShapes(drawing, layout) : boardShapes(drawing);
}

/** Fades a busy board once its search has ended, and draws the path again over it. An overlay or a pointer brings it back. */
function pathInFront(drawing: Drawing, marks: PlacedMark[]): Shape[] {
  const { snapshot, decoration, layout, palette, pointing, motion } = drawing;
  const isStudied = snapshot.tree || snapshot.shortest || snapshot.edges?.areShown || pointing.route?.length;
  if (!decoration.ridden || snapshot.path.length < 2 || snapshot.piece !== undefined || isStudied) return [];
  const passed = new Set(stopsOf(snapshot.path).flatMap(({ square, via }) => [square, via]));
  return [
    { kind: "rect", ...layout.view, fill: palette.paper, alpha: 0.68 * Math.min(1, motion.walked * 5) },
    ...decoration.ridden(drawing),
    ...pathLine(drawing),
    ...routeLine(drawing),
    ...(decoration.labels?.(
      drawing,
      marks.filter(({ square }) => passed.has(square)),
    ) ?? []),
  ];
}

function boardShapes(drawing: Drawing): Shape[] {
  const { snapshot, decoration, layout } = drawing;
  const marks = visibleMarks(drawing);
  const onBoard: Shape[] = [
    ...ground(drawing, marks),
    ...(decoration.figures?.(drawing) ?? []),
    ...ripples(drawing, marks),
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
    ...pathInFront(drawing, marks),
    ...pathStops(drawing),
    ...moves(drawing),
    ...outlines(drawing),
  ];
  return [
    ...(decoration.surround?.(drawing) ?? []),
    { kind: "group", clip: layout.view, shapes: onBoard },
    ...(decoration.headings?.(drawing) ?? []),
    ...markers(drawing, marks),
    { kind: "group", clip: layout.view, shapes: [...notes(drawing), ...badges(drawing)] },
    ...moveTags(drawing),
  ];
}
