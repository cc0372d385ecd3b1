// The tool that draws a graph: a click adds or chooses, and a drag moves a node or joins it to another.
import type { GraphSetup, Square } from "../../engine/wasm";
import type { Point } from "../../scene/shapes";
import type { Tool, Workbench } from "../editing";
import { drawingControls } from "./controls";
import { indexOfEdge, withEdge, withNode, withPlace } from "./edits";

/** Joining nodes that are joined already chooses their edge, which is how the keyboard comes to one. */
function join(bench: Workbench, graph: GraphSetup, from: number, to: number): void {
  const edge = indexOfEdge(graph, from, to);
  if (edge >= 0) bench.select({ edge });
  else bench.change(() => withEdge(graph, from, to));
}

export function drawingTool(graph: GraphSetup): Tool {
  const click = (bench: Workbench, node: Square): void => {
    if (bench.anchor === null) bench.select({ node: Number(node) });
    else join(bench, graph, Number(bench.anchor), Number(node));
  };
  const add = (bench: Workbench, place: Point): boolean => bench.change(() => withNode(graph, place));
  return {
    name: "draw",
    label: ({ graph }) => graph.draw,
    click,
    help: (bench) => drawingControls(bench, graph),
    sketch: (anchor, square) => ({ arrow: square === null ? null : [anchor, square] }),
    pen: {
      add,
      click(bench, { place, node, edge }) {
        if (node !== null) click(bench, node);
        else if (edge !== null) bench.select({ edge });
        else if (bench.anchor !== null) bench.anchor = null;
        else if (add(bench, place)) bench.select({ node: graph.size + 1 });
      },
      drag: (bench, dragged) =>
        bench.stroke(({ place, node }) =>
          node === null ? withPlace(graph, dragged, place) : withEdge(graph, dragged, node),
        ),
    },
  };
}
