// Puts the parts of a graph in order, back to front.
import type { Drawing } from "../drawing";
import { notes } from "../notes";
import { routeLine } from "../path";
import type { Shape } from "../shapes";
import { marksIn } from "../squares";
import { graphEdges } from "./edges";
import type { GraphLayout } from "./layout";
import { edgeTags, graphMove } from "./move";
import { graphMarkers, graphNodes, graphRings } from "./nodes";

function notice({ snapshot, palette }: Drawing, { width, height }: GraphLayout): Shape[] {
  return (snapshot.tooLarge?.() ?? "").split("\n").map((text, nth): Shape => {
    const size = Math.min(nth === 0 ? 18 : 14, width / 26);
    return {
      kind: "text",
      at: [width / 2, height / 2 + (nth - 1) * 24],
      text,
      size,
      bold: nth === 0,
      fill: palette.muted,
    };
  });
}

export function graphShapes(drawing: Drawing, layout: GraphLayout): Shape[] {
  if (layout.figure.nodes.length === 0) return notice(drawing, layout);
  const marks = marksIn(drawing, layout.geometry, [0, 0, layout.rows, layout.cols]);
  // Thin dots would be lost on the edges of the tree.
  const line = Math.max(3, layout.radius * 0.32);
  const route = routeLine(drawing).map((shape) => ({
    ...shape,
    stroke: drawing.palette.good,
    line,
    dash: [0.1, line * 1.7],
  }));
  const shapes = [
    ...graphEdges(drawing, layout, marks),
    ...route,
    ...graphMove(drawing, layout),
    ...graphNodes(drawing, layout, marks),
    ...graphRings(drawing, layout),
    ...graphMarkers(drawing, layout),
    ...notes(drawing, layout.radius),
    ...edgeTags(drawing, layout),
  ];
  return [{ kind: "group", clip: layout.view, shapes }];
}
