// Nodes that carry their names. A node is a disc, which stretches sideways for a long name.
import type { Point, Shape } from "./shapes";

const SMALLEST_NAME = 7.5;
/** A long name shrinks to this size, and is then cut short. */
const SHRUNKEN_NAME = 10;
/** The width of text that fits a disc, in radii. */
const INSIDE = 1.55;

export interface Name {
  /** Empty where it could not be read. */
  text: string;
  size: number;
  /** How far the node reaches beyond a disc, on each side. */
  stretch: number;
}

export interface NodeLook {
  fill: string;
  stroke: string;
  line: number;
  ink: string;
}

/** About how wide a bold text is, in sizes of its type. Hangul is much wider than Latin letters. */
export function widthInEms(text: string): number {
  let width = 0;
  for (const letter of text) width += letter > "\u1100" ? 1 : /[ijlrt,.:' ]/.test(letter) ? 0.38 : 0.66;
  return width;
}

/** The size of all the names of one picture, from the widest. It is 0 if they could not be read. */
export function nameSizeFor(radius: number, widestEms: number): number {
  const inDisc = Math.min(radius * (radius < 14 ? 1.1 : 0.85), (radius * INSIDE) / widestEms);
  const size = Math.max(inDisc, Math.min(radius * 0.8, 14));
  return size < SMALLEST_NAME ? 0 : size;
}

/** `room` gives the width that the node may take, and is asked only for a name that does not fit the disc. */
export function fitName(text: string, radius: number, size: number, room: () => number): Name {
  const inDisc = radius * INSIDE;
  if (widthInEms(text) * size <= inDisc) return { text, size, stretch: 0 };
  const most = inDisc + Math.max(0, room() - 2 * radius);
  const fitted = Math.min(size, Math.max(most / widthInEms(text), SHRUNKEN_NAME));
  const letters = [...text];
  let shown = text;
  while (widthInEms(shown) * fitted > most + 1 && letters.length > 1) {
    letters.pop();
    shown = `${letters.join("")}…`;
  }
  return { text: shown, size: fitted, stretch: Math.max(0, widthInEms(shown) * fitted - inDisc) / 2 };
}

/** The outline of a node, still to be given its paint. */
export function nodeOutline(at: Point, radius: number, stretch: number): Extract<Shape, { kind: "circle" | "path" }> {
  if (stretch === 0) return { kind: "circle", at, radius };
  const end = (down: number): string => `a${radius} ${radius} 0 0 1 0 ${2 * radius * down}`;
  return { kind: "path", at, d: `M${-stretch} ${-radius}H${stretch}${end(1)}H${-stretch}${end(-1)}Z` };
}

export function namedNode(at: Point, radius: number, { text, size, stretch }: Name, look: NodeLook): Shape[] {
  const { fill, stroke, line, ink } = look;
  const body = { ...nodeOutline(at, radius, stretch), fill, stroke, line };
  return text ? [body, { kind: "text", at, text, size, bold: true, fill: ink }] : [body];
}
