// The keyboard. A key that is used goes no further; any other reaches the host's page.

import { kindOf } from "../boards";
import type { Square } from "../engine/wasm";
import { step, stepBack } from "../model/clock";
import { START } from "../model/document";
import { goToNextNote } from "../model/notes";
import type { Store } from "../model/store";
import { DETAILED } from "../scene/layout";
import { drawingKeys, focusName } from "./drawing";
import type { Viewport } from "./viewport";

type Actions = Record<string, (() => void) | false | undefined>;

const ARROWS: Record<string, [rows: number, cols: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function handleKey(event: KeyboardEvent, store: Store, viewport: Viewport): void {
  const [target] = event.composedPath() as Element[];
  const matches = (selector: string): boolean => Boolean(target?.matches?.(selector));
  if (event.key === "Tab" || event.altKey || event.isComposing) return;
  if (matches(".rename") && (event.key === "Enter" || event.key === "Escape")) {
    event.stopPropagation();
    target?.closest(".root")?.querySelector<HTMLElement>(".surface")?.focus({ preventScroll: true });
    store.editor.anchor = null;
    return;
  }
  if (target && matches(".surface") && store.editor.chosenNode && beginsRenaming(event)) {
    // The key goes on into the field that now has the focus.
    event.stopPropagation();
    if (event.key === "Enter") event.preventDefault();
    focusName(target);
    return;
  }
  if (event.key !== "Escape" && matches("input:not([type=checkbox]), textarea, select, [contenteditable]")) {
    // Slides and books would turn their pages on what is typed here.
    if (!event.key.startsWith("Page")) event.stopPropagation();
    return;
  }
  if ((event.key === " " || event.key === "Enter") && matches("button, summary, input, a")) {
    event.stopPropagation();
    return;
  }
  // With a Korean layout the letters are Hangul, so the key's place decides.
  const letter = /^[ -~]$/.test(event.key) ? event.key : /^Key(.)$/.exec(event.code)?.[1];
  const key = letter?.toLowerCase() ?? event.key;
  const actions =
    event.ctrlKey || event.metaKey
      ? historyKeys(store, event.shiftKey)
      : {
          ...timeKeys(store),
          ...viewKeys(store, viewport),
          ...(matches(".surface") && squareKeys(store, viewport, event.shiftKey)),
          ...(matches(".surface") && drawingKeys(store, viewport, event.shiftKey)),
          ...(matches(".bars") && sliderKeys(store)),
          ...(matches(".listing, .detail") && { ArrowUp: false, ArrowDown: false }),
        };
  const action = Object.hasOwn(actions, key) && (actions as Actions)[key];
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}

function beginsRenaming({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return !ctrlKey && !metaKey && /^([\p{L}\p{N}]|Enter|F2|Process)$/u.test(key);
}

function historyKeys(store: Store, shifted: boolean): Actions {
  return store.isEditable ? { z: () => store.travel(shifted ? 1 : -1), y: () => store.travel(1) } : {};
}

function timeKeys(store: Store): Actions {
  const { clock, view } = store;
  if (!clock || !store.mode?.isSteppable) return {};
  const isPaged = !store.standalone || store.presenting;
  const back = (): void => store.move((it) => stepBack(it, view.grain));
  const forward = (): void => store.move((it) => step(it, view.grain));
  return {
    " ": () => store.playback.toggle(),
    ArrowLeft: back,
    ArrowRight: forward,
    ",": back,
    ".": forward,
    // A presenter's clicker sends these, and at either end they are the slides' again.
    PageUp: isPaged && clock.tick > 0 && back,
    PageDown: isPaged && !clock.atEnd && forward,
    Home: () => store.seek(START),
    End: () => store.seek("end"),
    n: view.notes !== "" && (() => goToNextNote(store)),
    l: () => store.configure({ layout: view.layout === "graph" ? "board" : "graph" }),
    1: () => store.configure({ grain: "layer" }),
    2: () => store.configure({ grain: "square" }),
    3: () => store.configure({ grain: "move" }),
  };
}

function sliderKeys(store: Store): Actions {
  const keys = timeKeys(store);
  return { ArrowUp: keys.ArrowRight, ArrowDown: keys.ArrowLeft };
}

function viewKeys(store: Store, viewport: Viewport): Actions {
  const { drawer, refusal, editor, attention } = store;
  const { cursor, asked } = attention;
  const zoom = (factor: number) => (): void => {
    viewport.zoom(factor, cursor === null ? undefined : viewport.layout?.centre(cursor));
  };
  const dismiss = (): void => {
    editor.anchor = null;
    attention.set({ cursor: null, asked: null });
    store.update({ drawer: null, refusal: store.problem ? null : refusal });
  };
  const erase = (editor.anchor !== null || editor.selection !== null) && (() => editor.erase(editor.anchor));
  return {
    "+": zoom(2),
    "=": zoom(2),
    "-": zoom(0.5),
    0: () => viewport.fit(),
    f: () => viewport.toggleFollowing(),
    "?": () => store.update({ drawer: drawer === "keys" ? null : "keys" }),
    Escape: [drawer, cursor, asked, refusal, editor.anchor, editor.selection].some((open) => open !== null) && dismiss,
    Delete: erase,
    Backspace: erase,
  };
}

/** Until a square is chosen, left and right step the search. */
function squareKeys(store: Store, viewport: Viewport, far: boolean): Actions {
  const { problem, mode, editor, attention, isEditable } = store;
  if (!problem || !mode) return {};
  const { cursor } = attention;
  const goTo = (square: Square): void => {
    viewport.reveal(square, viewport.layout?.camera.zoom === 1 ? 0 : DETAILED);
    editor.selection = null;
    attention.set({ cursor: square, pointed: null });
  };
  if (cursor === null) {
    const enter = (): void => goTo(mode.spotlight?.focus ?? attention.square ?? problem.start);
    return { Enter: enter, ArrowUp: enter, ArrowDown: enter };
  }
  const walk =
    ([down, right]: [number, number]) =>
    (): void => {
      const stride = far ? 10 : 1;
      goTo(viewport.layout?.beside(cursor, down * stride, right * stride) ?? cursor);
    };
  const erase = editor.editing?.erase && (() => editor.erase(cursor));
  // The arrows may pass a node by, but its number always comes.
  const count = kindOf(problem).geometry.figure?.nodes.length ?? 0;
  const inOrder = (by: number) => count > 0 && (() => goTo(((Number(cursor) - 1 + by + count) % count) + 1));
  return {
    ...Object.fromEntries(Object.entries(ARROWS).map(([key, change]) => [key, walk(change)])),
    "[": inOrder(-1),
    "]": inOrder(1),
    Enter: () => mode.click(cursor),
    " ": () => mode.click(cursor),
    s: isEditable && (() => editor.click(cursor, "start")),
    t: isEditable && (() => editor.click(cursor, "target")),
    g: mode.isSteppable && (() => store.goToFinding(cursor)),
    Delete: erase,
    Backspace: erase,
  };
}
