// Drawing a note on the board: with a tool, for any pointer and the keys, or with the right button at any time.
import type { Tool } from "../../../boards/editing";
import { same } from "../../../engine/squares";
import type { Square } from "../../../engine/wasm";
import type { Store } from "../../../model/store";
import type { Stage } from "../../../stage/stage";
import type { NoteWriter } from "./writer";

export type NoteTools = Record<"mark" | "arrow", Tool>;

const RIGHT_BUTTON = 2;

export function noteTools(writer: NoteWriter): NoteTools {
  let drags = 0;
  const mark: Tool = {
    name: "mark",
    label: () => "",
    click: (_, square) => writer.toggle(square, square),
    // The start and the target stay where they are.
    grab: (_bench, _square, marker) => marker && (() => {}),
  };
  const arrow: Tool = {
    name: "arrow",
    label: () => "",
    click(bench, square) {
      const { anchor } = bench;
      bench.anchor = anchor === null ? square : null;
      if (anchor !== null && !same(anchor, square)) writer.toggle(anchor, square);
    },
    grab(bench, from) {
      const { index, note } = writer;
      const run = `drag ${drags++}`;
      return (squares) => {
        const to = squares.at(-1) ?? from;
        const others = (note.arrows ?? []).filter((ends) => String(ends) !== String([from, to]));
        bench.anchor = null;
        if (!same(from, to)) writer.replace(index, { ...note, arrows: [...others, [from, to]] }, run);
      };
    },
    sketch: (anchor, square) => ({ arrow: square === null ? null : [anchor, square] }),
  };
  return { mark, arrow };
}

/** As on chess sites: a right-click marks a square, a right-drag draws an arrow, and doing it again takes it away. */
export function drawWithRightButton(store: Store, stage: Stage, writer: NoteWriter, arrow: Tool): void {
  const { editor } = store;
  const isAllowed = (): boolean => store.standalone && store.isEditable;
  const under = (event: MouseEvent): Square | null => stage.viewport.layout?.squareUnder(stage.pointOf(event)) ?? null;
  let drag: { from: Square; tool: Tool | null } | null = null;
  const end = (event: PointerEvent): void => {
    if (!drag) return;
    const { from, tool } = drag;
    const to = under(event);
    drag = null;
    editor.borrow(tool);
    if (event.type === "pointerup" && to !== null) writer.toggle(from, to);
  };
  for (const canvas of stage.canvases) {
    canvas.addEventListener("contextmenu", (event) => isAllowed() && event.preventDefault());
    canvas.addEventListener("pointerdown", (event) => {
      const from = event.button === RIGHT_BUTTON && isAllowed() ? under(event) : null;
      if (from === null) return;
      canvas.setPointerCapture(event.pointerId);
      drag = { from, tool: editor.borrowed };
      // The arrow tool draws what is half made.
      editor.borrow(arrow);
      editor.anchor = from;
    });
    canvas.addEventListener("pointerup", end);
    canvas.addEventListener("lostpointercapture", end);
  }
}
