import { clamp, range } from "../../engine/squares";
import type { Square } from "../../engine/wasm";
import type { Geometry, Place } from "../geometry";
import { type Camera, type Framing, Layout } from "../layout";
import { fitName, type Name, nameSizeFor, widthInEms } from "../names";
import { type Box, between, offset, type Point, span } from "../shapes";
import { type DrawnEdge, type Figure, pointOnBend } from "./figure";

/** How far apart the closest nodes are drawn, in sides of a node. */
const SPACING = { least: 1.45, most: 3.2 };
/** A node with a smaller radius is a dot, and its edges have no heads. */
export const SMALLEST_DISC = 3.5;
/** In pixels: how near an edge is hit, and how near a dropped node lines up with another. */
const NEAR = 7;
const NAMELESS: Name = { text: "", size: 0, stretch: 0 };

/** What lies at a point of the board. */
export interface Spot {
  /** Where a node would be put, in the units of the graph's places. */
  place: Point;
  node: number | null;
  /** Its index among the edges. */
  edge: number | null;
}

function widestEms({ name, widestSquare }: Geometry): number {
  return widthInEms(name(widestSquare, "rowcol"));
}

/** The room beside the outermost nodes, in sides. */
function marginOf(board: Geometry): number {
  return clamp(widestEms(board) * 0.15, 0.95, 1.5);
}

/** Fills a box with a graph, whose nodes are as large as is pleasant unless they would touch. */
function framingFor(board: Geometry, { bounds, gap }: Figure, width: number, height: number): Framing {
  const margin = marginOf(board);
  const pleasant = clamp(Math.min(width, 1.4 * height) / 9.5, Math.min(42, width / 7), 76);
  const packed = (length: number): number => (SPACING.least * length) / gap;
  const side = Math.min(pleasant, width / (packed(bounds.width) + 2 * margin), height / (packed(bounds.height) + 2.2));
  const cols = width / side;
  const rows = height / side;
  const unit = Math.max(
    gap / SPACING.most,
    bounds.width && bounds.width / (cols - 2 * margin),
    bounds.height && bounds.height / (rows - 2.2),
  );
  // The piece and the flag need more room above than the distances do below.
  const top = bounds.y + (bounds.height - (rows + 0.2) * unit) / 2;
  return { left: bounds.x + (bounds.width - cols * unit) / 2, top, unit, cols, rows };
}

function holds({ left, top, unit, cols, rows }: Framing, { nodes }: Figure): boolean {
  return nodes.every(({ place: [x, y] }) => x > left && y > top && x < left + cols * unit && y < top + rows * unit);
}

/** Where a graph lies in a box. `side` is the room for one node. */
export class GraphLayout extends Layout {
  override readonly view: Box;
  readonly radius: number;
  readonly nameSize: number;
  readonly #framing: Framing;
  readonly #names = new Map<Square, Name>();

  constructor(
    board: Geometry,
    readonly figure: Figure,
    width: number,
    height: number,
    camera: Camera,
    ratio: number,
  ) {
    const kept = camera.framing;
    const framing = kept && holds(kept, figure) ? kept : framingFor(board, figure, width, height);
    const { left, top, unit, rows, cols } = framing;
    const placeOf = (square: Square): Place => {
      const [x, y] = figure.nodes[Number(square) - 1]?.place ?? [left, top];
      return [(y - top) / unit - 0.5, (x - left) / unit - 0.5];
    };
    super({ ...board, rows, cols, placeOf }, width, height, { ...camera, framing }, ratio, false);
    this.#framing = framing;
    this.view = { x: 0, y: 0, width, height };
    this.radius = clamp(this.side * 0.42, 1.6, 36);
    this.nameSize = nameSizeFor(this.radius, widestEms(board));
  }

  get #nodes(): number[] {
    return range(this.figure.nodes.length, 1);
  }

  nameOf(node: Square): Name {
    if (!this.nameSize) return NAMELESS;
    const text = this.geometry.name(node, "rowcol");
    const name = this.#names.get(node) ?? fitName(text, this.radius, this.nameSize, () => this.#roomOf(node));
    this.#names.set(node, name);
    return name;
  }

  /** How far a point is from a node's outline; less than 0 inside it. */
  distanceTo(node: Square, [x, y]: Point): number {
    const [centreX, centreY] = this.centre(node);
    return Math.hypot(Math.max(0, Math.abs(x - centreX) - this.nameOf(node).stretch), y - centreY) - this.radius;
  }

  /** The point that lies in a direction from a node, so many pixels beyond its outline. */
  outside(node: Square, angle: number, pixels: number): Point {
    const [x, y] = this.centre(node);
    const reach = this.radius + pixels;
    return [
      x + Math.cos(angle) * reach + Math.round(Math.cos(angle)) * this.nameOf(node).stretch,
      y + Math.sin(angle) * reach,
    ];
  }

  /** The line of an edge from one outline to the other, beginning at either of its ends. */
  line(edge: DrawnEdge, from: Square = edge.from): Point[] {
    if (edge.from === edge.to) return this.#loop(edge);
    const start = this.centre(edge.from);
    const end = this.centre(edge.to);
    const bend = (edge.bend * this.side) / this.#framing.unit;
    const isStraight = Math.abs(bend) < 1;
    if (isStraight && this.radius < SMALLEST_DISC) return from === edge.from ? [start, end] : [end, start];
    const along = (share: number): Point => pointOnBend(start, end, bend, share);
    const first = this.#leaves(edge.from, along, isStraight);
    const last = 1 - this.#leaves(edge.to, (share) => along(1 - share), isStraight);
    const steps = isStraight ? 1 : 16;
    const points = range(steps + 1).map((step) => along(first + ((last - first) * step) / steps));
    return from === edge.from ? points : points.reverse();
  }

  /** False for an edge that lies wholly to one side of the view. */
  mayShow({ from, to, bend }: DrawnEdge): boolean {
    if (this.camera.zoom === 1) return true;
    const start = this.centre(from);
    const end = this.centre(to);
    const reach = this.side * (1 + Math.abs(bend) / this.#framing.unit);
    const overlaps = (axis: 0 | 1, length: number): boolean =>
      Math.max(start[axis], end[axis]) > -reach && Math.min(start[axis], end[axis]) < length + reach;
    return overlaps(0, this.width) && overlaps(1, this.height);
  }

  /** The edge by which a move goes. Of several between the same nodes it is the nth. */
  edgeBetween(from: Square | null, to: Square | null, nth = 0): DrawnEdge | undefined {
    const edges = this.figure.nodes[Number(from) - 1]?.edges ?? [];
    return edges.filter((edge) => (edge.from === from ? edge.to : edge.from) === to)[nth];
  }

  /** `dragged` is a node that is under the pointer, and so is passed over. */
  spotAt(point: Point, dragged?: number): Spot {
    const { left, top, unit } = this.#framing;
    const others = this.#nodes.filter((node) => node !== dragged);
    const coordinate = (axis: 0 | 1, length: number, zero: number): number => {
      const pixel = clamp(point[axis], this.side * 0.6, length - this.side * 0.6);
      const inLine = others.find((node) => Math.abs(this.centre(node)[axis] - pixel) < NEAR);
      const exact = zero + ((pixel - this.origin[axis]) / this.side) * unit;
      const decimals = clamp(Math.ceil(1 - Math.log10(unit)), 0, 20);
      return this.figure.nodes[(inLine ?? 0) - 1]?.place[axis] ?? Number(exact.toFixed(decimals));
    };
    const under = this.#nearest(others, point, 2);
    const edge = under === null && dragged === undefined ? this.#edgeAt(point) : null;
    return {
      place: [coordinate(0, this.width, left), coordinate(1, this.height, top)],
      node: under ?? (edge === null ? this.#nearest(others, point, this.radius * 0.8) : null),
      edge,
    };
  }

  /** A place near a node that is clear of all nodes, if the view has one. */
  freePlaceNear(node: Square): Point | undefined {
    const [x, y] = this.centre(node);
    const points = range(48).map((nth): Point => {
      const reach = this.side * (2.2 + Math.floor(nth / 8));
      return [x + Math.cos((nth * Math.PI) / 4) * reach, y + Math.sin((nth * Math.PI) / 4) * reach];
    });
    const isFree = (point: Point): boolean =>
      this.shows(point, -this.side * 0.6) && this.#nearest(this.#nodes, point, this.side) === null;
    const point = points.find(isFree);
    return point && this.spotAt(point).place;
  }

  override box(square: Square): Box {
    const [x, y] = this.centre(square);
    const half = this.radius + this.nameOf(square).stretch;
    return { x: x - half, y: y - this.radius, width: 2 * half, height: 2 * this.radius };
  }

  override has(square: Square): boolean {
    return this.figure.nodes[Number(square) - 1] !== undefined;
  }

  override squareUnder(point: Point): Square | null {
    return this.#nearest(this.#nodes, point, NEAR);
  }

  /** The nearest node in that direction. One that lies straight ahead counts as nearer. */
  override beside(square: Square, down: number, right: number): Square {
    const [x, y] = this.centre(square);
    let best = { node: square, cost: Infinity };
    for (const node of this.#nodes) {
      const [otherX, otherY] = this.centre(node);
      const ahead = (otherX - x) * Math.sign(right) + (otherY - y) * Math.sign(down);
      const cost = ahead + 2 * Math.abs(right ? otherY - y : otherX - x);
      if (ahead > 1 && cost < best.cost) best = { node, cost };
    }
    return best.node;
  }

  #nearest(nodes: number[], point: Point, within: number): number | null {
    let best: number | null = null;
    let least = within;
    for (const node of nodes) {
      const distance = this.distanceTo(node, point);
      if (distance > least) continue;
      best = node;
      least = distance;
    }
    return best;
  }

  #edgeAt(point: Point): number | null {
    const distanceToPiece = (a: Point, b: Point): number => {
      const share = ((point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1])) / (span(a, b) ** 2 || 1);
      return span(point, between(a, b, clamp(share, 0, 1)));
    };
    const distances = this.figure.edges.map((edge) => {
      const points = this.line(edge);
      return Math.min(...points.map((end, nth) => distanceToPiece(points[nth - 1] ?? end, end)));
    });
    const least = Math.min(...distances);
    return least <= NEAR * 1.5 ? distances.indexOf(least) : null;
  }

  /** How wide a node may be without touching one that is level with it, or leaving the picture. */
  #roomOf(node: Square): number {
    const [x, y] = this.centre(node);
    const toBorder = this.camera.zoom > 1 ? Infinity : Math.min(x, this.width - x);
    let half = Math.min(toBorder, 3 * this.side) - 2;
    for (const other of this.#nodes) {
      const [otherX, otherY] = this.centre(other);
      if (other === node || Math.abs(otherY - y) > 2 * this.radius + 2) continue;
      // The other node takes what its name needs, but no more than half of what lies between them.
      const apart = Math.abs(otherX - x);
      const needed = (widthInEms(this.geometry.name(other, "rowcol")) * this.nameSize + this.radius) / 2;
      half = Math.min(half, apart - clamp(needed, this.radius, apart / 2) - 6);
    }
    return 2 * half;
  }

  /** The share of a line at which it leaves the node where it begins. Where that has no formula, it is found by halving. */
  #leaves(node: number, along: (share: number) => Point, isStraight: boolean): number {
    if (isStraight && this.nameOf(node).stretch === 0)
      return Math.min(0.5, (this.radius + 1) / span(along(0), along(1)));
    let share = 0;
    for (let step = 0.25; step > 0.001; step /= 2) if (this.distanceTo(node, along(share + step)) < 1) share += step;
    return share;
  }

  /** A drop that leaves a node and comes back to it. */
  #loop({ from, bend }: DrawnEdge): Point[] {
    const angle = this.figure.nodes[from - 1]?.loopSide ?? 0;
    const foot = this.outside(from, angle, -this.radius * 0.1);
    const tip = this.outside(from, angle, this.radius);
    const radius = this.radius * (0.55 + 0.2 * Math.min(bend, 4));
    return range(21).map((step) => {
      const turn = 0.85 + (step / 20) * (2 * Math.PI - 1.7);
      return offset(foot, tip, radius * (0.72 - Math.cos(turn)) * 1.15, radius * Math.sin(turn));
    });
  }
}
