// Named nodes, joined by edges.
import type { GraphSetup } from "../../engine/wasm";
import type { Decoration } from "../../scene/drawing";
import { GraphLayout } from "../../scene/graph/layout";
import { centredDisc, chequered, PAWN } from "../../scene/parts";
import type { BoardKind } from "../kind";
import { markerTools } from "../markers";
import { erase, graphSettings } from "./controls";
import { drawingTool } from "./draw";
import { graphGeometry } from "./geometry";
import { graphListing } from "./listing";

const travel: Decoration["travel"] = (layout, from, to) => {
  const edge = layout instanceof GraphLayout && layout.edgeBetween(from, to);
  return [layout.centre(from), ...(edge ? layout.line(edge, from) : []), layout.centre(to)];
};

/** A graph has a scene of its own, which asks only for the piece and its way. */
const decoration: Decoration = {
  piece: { path: PAWN, size: 0.85 },
  flagShift: 0,
  moveMs: 420,
  hasRaster: false,
  hasFigures: false,
  smallestWithRepeats: 0,
  tile: chequered,
  disc: centredDisc,
  travel,
  exit: () => [],
};

export function graphBoard(problem: GraphSetup): BoardKind {
  const geometry = graphGeometry(problem);
  const starts = problem.starts;
  return {
    geometry,
    moves: { directed: problem.directed },
    decoration,
    editing: {
      tools: [...markerTools(problem), ...(geometry.figure?.nodes.length ? [drawingTool(problem)] : [])],
      smallProblem: { board: "graph", edges: "s-a,s-b,a-c,b-c,b-d,c-t,d-t", directed: problem.directed, target: "t" },
      sizeName: (words) => words.graph.size(problem.size),
      settingsName: (words) => words.settings.open,
      settings: (bench) => graphSettings(bench, problem, geometry),
      erase(bench, node) {
        const chosen = bench.selection ?? (node === null ? null : { node: Number(node) });
        if (chosen) erase(bench, problem, chosen);
      },
      moveStart: (from, to) =>
        starts && { ...problem, start: undefined, starts: starts.map((start) => (start === from ? to : start)) },
    },
    listing: graphListing(problem),
  };
}
