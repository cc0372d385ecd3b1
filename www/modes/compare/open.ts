import type { Mistake } from "../../engine/wasm";
import type { Store } from "../../model/store";

/** Shows a mistake by its outcome, which is at the end. */
export function openComparison(store: Store, mistake: Mistake = "late-mark"): void {
  store.editor.choose();
  store.configure({ mistake });
  store.seek("end");
}
