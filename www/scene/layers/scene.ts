// The search with a row for each layer. Its moves, paths and notes are drawn as on the board, but from node to node.
import { range, same } from "../../engine/squares";
import type { SearchEvent } from "../../engine/wasm";
import { type Stop, stopsOf } from "../../trace/route";
import type { Decoration, Drawing, PlacedMark } from "../drawing";
import { edges, link } from "../edges";
import { lookOf } from "../graph/nodes";
import { moves } from "../moves";
import { namedNode } from "../names";
import { notes } from "../notes";
import { pathLine, routeLine } from "../path";
import { flag } from "../pieces";
import { badges, outlines } from "../pointing";
import { offset, type Shape, span } from "../shapes";
import { ground, marksIn, visibleMarks } from "../squares";
import { moveTags } from "../tags";
import type { LayersLayout } from "./layout";

/** The edges of more nodes than this would be a grey blur, and slow. The tree alone bears more. */
const MOST_WITH_EDGES = 1000;
const MOST_WITH_TREE = 2500;
/** A node with a smaller radius is a dot, which is far quicker to draw as a square. */
const SMALLEST_DISC = 2;

function lines(board: Decoration, { radius }: LayersLayout): Decoration {
  return {
    ...board,
    disc: (_, at) => ({ at, radius }),
    travel(layout, from, to) {
      const start = layout.centre(from);
      const end = layout.centre(to);
      if (start[1] !== end[1]) return [start, end];
      // Along a row, an edge hangs below the nodes between its ends.
      const length = span(start, end);
      const sag = Math.min(radius * 1.3 + length * 0.05, radius * 2.4) * Math.sign(end[0] - start[0]);
      return range(9).map((nth) => offset(start, end, (length * nth) / 8, sag * Math.sin((Math.PI * nth) / 8)));
    },
    exit(layout, from) {
      const [x, y] = layout.centre(from);
      return [0, radius + 14].map((down) => [x, y + down]);
    },
  };
}

function bands({ palette }: Drawing, layout: LayersLayout, marks: PlacedMark[], alpha: number): Shape[] {
  const { layers, words, width, height, namesUnits, radius } = layout;
  const waiting = new Set(marks.map(({ square, state }) => state === "frontier" && layers.seatOf(square)?.[0]));
  return layers.rows.flatMap((_, layer): Shape[] => {
    const [top, bottom] = layout.band(layer);
    if (bottom < 0 || top > height) return [];
    const y = (top + bottom) / 2;
    const room = bottom - top;
    const line = Math.min(room * 0.86, radius * 2 + 28);
    const corner = Math.min(12, line / 2);
    // A thick stroke rounds the corners.
    const d = `M${corner} ${y - line / 2 + corner}H${width - corner}v${line - 2 * corner}H${corner}Z`;
    const isLit = waiting.has(layer) && waiting.size <= 2;
    const fill = isLit ? palette.litBand : palette.band;
    const band: Shape = { kind: "path", d, fill, stroke: fill, line: 2 * corner, alpha };
    const text = namesUnits ? words.moves(layer) : `${layer}`;
    const at = [namesUnits ? 12 : 5, y] as const;
    const name: Shape = { kind: "text", at, text, size: 12, bold: true, align: "start", fill: palette.muted, alpha };
    return layer % Math.ceil(14 / room) === 0 ? [band, name] : [band];
  });
}

function nodes(drawing: Drawing, layout: LayersLayout, marks: PlacedMark[]): Shape[] {
  const { snapshot, palette } = drawing;
  const { radius, layers } = layout;
  const path = new Set(stopsOf(snapshot.path).map(({ square }) => layers.seatOf(square)));
  return marks.flatMap((mark): Shape[] => {
    const { at, square } = mark;
    const look = lookOf(drawing, mark, radius, path.has(layers.seatOf(square)));
    const isHollow = look.fill === palette.card;
    if (look.stroke === palette.muted && isHollow) Object.assign(look, { stroke: palette.line, ink: palette.muted });
    const shapes: Shape[] =
      radius < SMALLEST_DISC
        ? [{ kind: "rect", ...layout.box(square), fill: isHollow || look.line > radius / 6 ? look.stroke : look.fill }]
        : namedNode(at, radius, layout.nameOf(square), look);
    if (!same(square, snapshot.problem.target)) return shapes;
    const size = Math.max(26, radius * 1.7);
    return [...flag(drawing, [at[0] + size * 0.14, at[1] - radius - size * 0.28], size), ...shapes];
  });
}

/** The board, fading while its squares leave it. */
function fadingBoard(drawing: Drawing, { slide }: LayersLayout): Shape[] {
  if (!slide || slide.board.geometry.figure) return [];
  const board = { ...drawing, layout: slide.board };
  const tiles = ground(board, visibleMarks(board));
  return tiles.flatMap((tile) => (tile.kind === "rect" ? { ...tile, alpha: (1 - slide.share) ** 2 } : []));
}

export function layersShapes(onBoard: Drawing, layout: LayersLayout): Shape[] {
  const { snapshot, pointing, palette } = onBoard;
  const { board } = layout.layers;
  // A move that leads to no node is a stub, and a jump is no detour here.
  const direct = (event: SearchEvent): SearchEvent => {
    const isEdge = event.to !== null && layout.has(event.to) && event.kind !== "wall";
    return { ...event, via: null, kind: isEdge ? event.kind : "off-board" };
  };
  const whole = (stops: Stop[]): Stop[] => (stops.every(({ square }) => layout.has(square)) ? stops : []);
  const { move, tries, path } = snapshot;
  const drawing: Drawing = {
    ...onBoard,
    decoration: lines(onBoard.decoration, layout),
    snapshot: {
      ...snapshot,
      path: whole(stopsOf(path)),
      tries: tries.map(direct),
      move: move && layout.has(move.event.from ?? -1) ? { ...move, event: direct(move.event) } : null,
    },
  };
  const all = marksIn(drawing, board, [0, 0, board.rows, board.cols]).filter(({ square }) => layout.has(square));
  const inView = all.filter(({ at }) => layout.shows(at, layout.radius + layout.view.x));
  const focus = all.filter(({ square }) => same(square, pointing.pointed ?? pointing.cursor));
  const linked = [all, inView].find((marks) => marks.length <= MOST_WITH_EDGES) ?? focus;
  const shown = new Set(inView.map(({ square }) => layout.layers.seatOf(square)));
  const branches = (shown.size <= MOST_WITH_TREE ? all : []).map(({ square, parent }) => {
    const from = parent < 0 ? null : board.squareOfIndex(parent);
    if (from === null || !layout.has(from)) return "";
    const isSeen = all.length <= MOST_WITH_TREE || [from, square].some((end) => shown.has(layout.layers.seatOf(end)));
    return isSeen ? link(drawing, from, square) : "";
  });
  const ifNode = (square = pointing.pointed) => (square != null && layout.has(square) ? square : null);
  const shapes: Shape[] = [
    ...edges(drawing, linked, true),
    { kind: "path", d: branches.join(""), stroke: palette.ink, line: Math.min(1.7, layout.side / 12) },
    ...routeLine(drawing),
    ...pathLine(drawing),
    ...nodes(drawing, layout, inView),
    ...notes(drawing, layout.radius),
    ...moves(drawing),
    ...outlines({ ...drawing, pointing: { pointed: ifNode(), cursor: ifNode(pointing.cursor ?? null) } }),
    ...badges(drawing),
  ];
  return [
    ...fadingBoard(onBoard, layout),
    ...bands(drawing, layout, all, (layout.slide?.share ?? 1) ** 4),
    { kind: "group", ...(!layout.slide && { clip: layout.view }), shapes },
    ...moveTags(drawing),
  ];
}
