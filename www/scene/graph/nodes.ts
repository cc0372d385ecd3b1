// The nodes of a graph, with their distances, the piece and the flag, and the rings of all that points at them.
import { clamp, same } from "../../engine/squares";
import type { Square } from "../../engine/wasm";
import { stopsOf } from "../../trace/route";
import type { Drawing, PlacedMark } from "../drawing";
import { type NodeLook, namedNode, nodeOutline } from "../names";
import { walker } from "../path";
import { flag, SMALLEST_MARKER } from "../pieces";
import { badges } from "../pointing";
import type { Point, Shape } from "../shapes";
import { tint } from "../squares";
import { type GraphLayout, SMALLEST_DISC } from "./layout";

/** Beside a node with a smaller radius, a distance could not be read. */
const SMALLEST_WITH_DISTANCE = 9;
/** Of more nodes than this, those that are not reached go without their ∞. */
const MOST_WITH_INFINITY = 30;

/** The colours that tell a node's state. The layers use them too. */
export function lookOf(drawing: Drawing, mark: PlacedMark, radius: number, isOnPath: boolean): NodeLook {
  const { snapshot, palette } = drawing;
  const thin = Math.min(1, radius / 6);
  const thick = radius * 0.17;
  const look = (fill: string, stroke: string, line: number, ink = palette.ink): NodeLook =>
    snapshot.shortest && mark.onShortestPath
      ? { fill, stroke: palette.target, line: thick, ink }
      : { fill, stroke, line, ink };
  if (isOnPath) return look(palette.target, palette.card, thin, palette.paper);
  if (same(mark.square, snapshot.hand)) return look(palette.queue, palette.ink, thick, palette["on-queue"]);
  if (mark.state === "frontier") return look(palette.queue, palette["queue-edge"], thin, palette["on-queue"]);
  if (mark.state === "next") return look(palette.card, palette["queue-edge"], thick);
  if (mark.state === "done") return look(tint(drawing, mark), palette.ink, thin);
  return look(palette.card, palette.muted, thin);
}

function distanceLabel({ palette }: Drawing, layout: GraphLayout, mark: PlacedMark): Shape {
  const { square, state, distance, times } = mark;
  const size = clamp(layout.radius * 0.62, 10, 16);
  const angle = layout.figure.nodes[Number(square) - 1]?.labelSide ?? 0;
  const isReached = state !== "unseen";
  const text = `${isReached ? distance : "∞"}${times > 1 ? ` (×${times})` : ""}`;
  const at = layout.outside(square, angle, size * (0.8 + Math.abs(Math.cos(angle)) * 0.25 * (text.length - 1)));
  const fill = times > 1 ? palette.target : isReached ? palette.ink : palette.muted;
  return { kind: "text", at, text, size, bold: isReached, fill, stroke: palette.paper, line: 3 };
}

export function graphNodes(drawing: Drawing, layout: GraphLayout, marks: PlacedMark[]): Shape[] {
  const { snapshot, motion, palette } = drawing;
  const { radius } = layout;
  const stops = stopsOf(snapshot.path, 0, Math.floor((snapshot.path.length - 1) * motion.walked) + 1);
  const path = new Set(stops.map(({ square }) => square));
  // A new node changes when its edge has grown as far as it.
  const arriving = new Set(motion.grown < 0.9 ? motion.arrivals.map(({ to }) => to) : []);
  const inView = marks
    .filter(({ at }) => layout.shows(at, 2 * layout.side))
    .map((mark): PlacedMark => (arriving.has(mark.square) ? { ...mark, state: "unseen" } : mark));
  const bodies = inView.flatMap((mark): Shape[] => {
    const { at, square, state } = mark;
    const look = lookOf(drawing, mark, radius, path.has(square));
    if (radius >= SMALLEST_DISC) return namedNode(at, radius, layout.nameOf(square), look);
    // A dot is a square, which is far quicker to draw, unless it waits and so should stand out.
    if (state === "frontier" || state === "next")
      return [{ kind: "circle", at, radius: radius * 1.8, fill: palette.queue }];
    const isBlank = look.fill === palette.card;
    const half = radius * (isBlank ? 0.7 : 1.3);
    return [
      {
        kind: "rect",
        x: at[0] - half,
        y: at[1] - half,
        width: 2 * half,
        height: 2 * half,
        fill: isBlank ? palette.line : look.fill,
      },
    ];
  });
  const isSearched = marks.some(({ state }) => state !== "unseen");
  if (!isSearched || radius < SMALLEST_WITH_DISTANCE) return bodies;
  const ringed = new Set(drawing.pointing.badges?.map(({ square }) => square));
  const labelled = inView.filter(
    ({ state, square }) => state !== "unseen" || (marks.length <= MOST_WITH_INFINITY && !ringed.has(square)),
  );
  return [...bodies, ...labelled.map((mark) => distanceLabel(drawing, layout, mark))];
}

/** The piece stands on top of each start, and the flag on the target. */
export function graphMarkers(drawing: Drawing, layout: GraphLayout): Shape[] {
  const { snapshot, decoration, palette, motion } = drawing;
  const { target } = snapshot.problem;
  const size = Math.max(SMALLEST_MARKER, layout.radius * 1.5);
  const above = ([x, y]: Point, aside = 0): Point => [x + size * aside, y - layout.radius - size * 0.27];
  const piece = (at: Point, isBesideFlag: boolean): Shape[] => {
    const figure = {
      kind: "path",
      d: decoration.piece.path,
      at: above(at, isBesideFlag ? -0.3 : 0),
      scale: size / 100,
    } as const;
    return [
      { ...figure, stroke: palette.paper, line: 8 },
      { ...figure, fill: palette.ink },
    ];
  };
  const standing = snapshot.piece === undefined ? layout.geometry.fewStarts : [snapshot.piece];
  const walking = motion.walked < 1 ? walker(drawing) : undefined;
  return [
    ...(target === null ? [] : flag(drawing, above(layout.centre(target), 0.14), size)),
    ...(walking ? piece(walking, false) : standing.flatMap((node) => piece(layout.centre(node), node === target))),
  ];
}

/** A ring leaves the name readable, where a dot or a frame would cover it or cut the edges. */
export function graphRings(drawing: Drawing, layout: GraphLayout): Shape[] {
  const { pointing, palette } = drawing;
  const ring = (node: Square | null | undefined, stroke: string, line: number, dash: number[] = []): Shape[] => {
    if (node == null || !layout.has(node)) return [];
    const radius = Math.max(layout.radius, 4) + 3 + line / 2;
    return [{ ...nodeOutline(layout.centre(node), radius, layout.nameOf(node).stretch), stroke, line, dash }];
  };
  const signs = (pointing.badges ?? []).flatMap((badge): Shape[] => {
    const { square, sign } = badge;
    if (sign === "move") return ring(square, palette.good, 5, [0.1, 9]);
    if (sign === "picked") return ring(square, palette.ink, 5);
    if (sign === "asked") return ring(square, palette.ink, 2.5, [5, 5]);
    return badges({ ...drawing, pointing: { badges: [badge] } });
  });
  return [
    ...ring(pointing.pointed, palette.muted, 1.5),
    ...ring(pointing.cursor, palette.ink, 3),
    ...ring(pointing.chosen?.node, palette.target, 3),
    ...signs,
  ];
}
