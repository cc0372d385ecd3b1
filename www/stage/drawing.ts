// The pointer and the keys while a graph is being drawn.
import type { Pen } from "../boards/editing";
import type { Store } from "../model/store";
import { GraphLayout } from "../scene/graph/layout";
import type { Point } from "../scene/shapes";
import type { Viewport } from "./viewport";

type Actions = Record<string, () => void>;

/** The pen and the layout that it draws on, while both are there. */
export function drawingOn({ editor }: Store, { layout }: Viewport): { pen: Pen; layout: GraphLayout } | undefined {
  const pen = editor.tool?.pen;
  return pen && layout instanceof GraphLayout ? { pen, layout } : undefined;
}

/** Puts the focus into the chosen node's name. `near` is any element of the board. */
export function focusName(near: Element): void {
  near.closest(".root")?.querySelector<HTMLElement>(".rename")?.focus();
}

/** What dragging does from a point, if a node is there. The node is held where it was grabbed. */
export function grabNode(store: Store, viewport: Viewport, from: Point): ((to: Point) => void) | null {
  const drawing = drawingOn(store, viewport);
  const node = drawing?.layout.squareUnder(from);
  if (!drawing || typeof node !== "number") return null;
  const [x, y] = drawing.layout.centre(node);
  const drag = drawing.pen.drag(store.editor, node);
  return (to) => {
    const { layout } = drawingOn(store, viewport) ?? drawing;
    const { place } = layout.spotAt([to[0] + x - from[0], to[1] + y - from[1]], node);
    drag({ ...layout.spotAt(to, node), place });
  };
}

/** A second click on the chosen node goes to its name. */
export function clickToDraw(store: Store, viewport: Viewport, point: Point, canvas: Element): void {
  const drawing = drawingOn(store, viewport);
  if (!drawing) return;
  const { editor } = store;
  const spot = drawing.layout.spotAt(point);
  if (spot.node !== null && spot.node === editor.chosenNode) focusName(canvas);
  else drawing.pen.click(editor, spot);
}

/** The keys for the node that the keyboard is on. With Shift, the arrows move it. */
export function drawingKeys(store: Store, viewport: Viewport, isShifted: boolean): Actions {
  const { editor, attention } = store;
  const node = attention.cursor;
  const drawing = drawingOn(store, viewport);
  if (!drawing || typeof node !== "number") return {};
  const { pen, layout } = drawing;
  const move = (right: number, down: number) => (): void => {
    const [x, y] = layout.centre(node);
    const stride = Math.max(layout.radius, 10);
    const spot = layout.spotAt([x + right * stride, y + down * stride], node);
    pen.drag(editor, node)({ ...spot, node: null });
  };
  return {
    a: () => {
      const place = layout.freePlaceNear(node);
      if (place && pen.add(editor, place)) attention.set({ cursor: layout.figure.nodes.length + 1 });
    },
    j: () => {
      editor.anchor = node;
    },
    ...(isShifted && { ArrowLeft: move(-1, 0), ArrowRight: move(1, 0), ArrowUp: move(0, -1), ArrowDown: move(0, 1) }),
  };
}
