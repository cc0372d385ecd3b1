// All that one worksheet and its key show, read from the recorded search.
import { kindOf } from "../../../../boards";
import { range } from "../../../../engine/squares";
import { boardCode, type Setup, type Square } from "../../../../engine/wasm";
import { wordsFor } from "../../../../locales";
import { Session } from "../../../../model/session";
import { snapshotOf } from "../../../../model/snapshot";
import { boardLayout } from "../../../../scene/board-layout";
import type { Jump } from "../../../../scene/geometry";
import { type Palette, readPalette } from "../../../../scene/palette";
import { boardScene } from "../../../../scene/scene";
import type { Shape } from "../../../../scene/shapes";
import { toSvg } from "../../../../scene/svg";
import type { Stop } from "../../../../trace/route";
import { KINDS } from "../draft";

/** The board's width in the units of a scene. The key's is less, so that its smaller print can still be read. */
const WIDTHS = { sheet: 440, key: 330 };

export interface Sheet {
  /** Empty where the student writes it. */
  name: string;
  code: string;
  problem: Setup;
  /** The changes of row and column in the order in which they are tried. A die has none. */
  leaps: [rows: number, cols: number][];
  jumps: readonly Jump[];
  /** Each of the first dequeues, and the queue after that square's moves. */
  turns: { taken: Square; queue: Square[] }[];
  path: Stop[];
  pathCount: bigint;
  /** As SVG: bare for the sheet, and with the answers for the key. */
  picture: string;
}

export interface SheetOptions {
  part: keyof typeof WIDTHS;
  palette: Palette;
  showsPath: boolean;
}

/** The light theme's colours with these classes, whatever the screen's theme. */
export function paletteOf(classes: string): Palette {
  const sample = Object.assign(document.createElement("div"), { className: `themed ${classes}` });
  const palette = readPalette(document.body.appendChild(sample));
  sample.remove();
  return palette;
}

/** Black, white and greys. */
export const paperPalette = (): Palette => paletteOf("paper-colours");

function leapsOf(session: Session): Sheet["leaps"] {
  session.seek({ square: 1 });
  return session
    .tries()
    .flatMap(({ from, to }) => (Array.isArray(from) && Array.isArray(to) ? [[to[0] - from[0], to[1] - from[1]]] : []));
}

/** They stop before the target, which tries no moves. */
function turnsOf(session: Session): Sheet["turns"] {
  return range(KINDS[session.problem.board].dequeues, 1).flatMap((turn) => {
    session.seek({ square: turn });
    const { event, queue, done } = session.frame();
    return done || event.from === null ? [] : [{ taken: event.from, queue }];
  });
}

/** On paper, ∞ beside a node would say that it cannot be reached. */
function withoutInfinity(shapes: Shape[]): Shape[] {
  return shapes
    .filter((shape) => shape.kind !== "text" || shape.text !== "∞")
    .map((shape) => (shape.kind === "group" ? { ...shape, shapes: withoutInfinity(shape.shapes) } : shape));
}

function pictureOf(session: Session, path: Stop[], code: string, { part, palette, showsPath }: SheetOptions): string {
  const { problem } = session;
  const { geometry } = kindOf(problem);
  // When the target's layer begins, all squares as near as the target have their distance, and no others.
  session.seek({ layer: part === "key" ? path.length - 1 : 0 });
  const snapshot = snapshotOf(session, "layer", { show: [], coordinates: "rowcol" }, wordsFor("en", problem));
  // A die would cover a distance.
  const drawn = part === "key" && showsPath ? path.map((stop) => ({ ...stop, roll: null })) : [];
  const shown = { ...snapshot, litJumps: [], path: drawn };
  const width = WIDTHS[part];
  const layout = boardLayout(geometry, width, width * Math.min(1, geometry.rows / geometry.cols));
  if (!geometry.figure) return toSvg(boardScene(shown, layout, palette), code);
  // On paper a node in the queue needs its outline.
  const scene = boardScene(shown, layout, { ...palette, "queue-edge": palette.ink });
  return toSvg({ ...scene, shapes: withoutInfinity(scene.shapes) }, code);
}

/** `number` counts from 1. */
export function makeSheet(problem: Setup, number: number, name: string, options: SheetOptions): Sheet {
  const session = new Session(problem);
  try {
    while (!session.slices.finished) session.slices.run();
    const code = `${String(number).padStart(2, "0")}-${boardCode(problem)}`;
    const path = session.route(problem.target ?? problem.start);
    return {
      name,
      code,
      problem,
      leaps: leapsOf(session),
      jumps: kindOf(problem).geometry.jumps,
      turns: turnsOf(session),
      path,
      pathCount: session.count ?? 0n,
      picture: pictureOf(session, path, code, options),
    };
  } finally {
    session.free();
  }
}
