import type { Square } from "../engine/wasm";
import type { Store } from "../model/store";

/** What a click on a square does, unless the mode has a use of its own for it. */
export function editOrAsk(store: Store, square: Square): void {
  const { view } = store;
  if (store.editor.tool) store.editor.click(square);
  // A board that plays by itself and has no buttons must still be stoppable.
  else if (view.autoplay && !view.panels.includes("controls")) store.playback.toggle();
  else store.attention.set({ asked: square });
}
