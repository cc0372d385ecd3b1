// What a store shows, ready for `boardScene`. The screen and every picture begin here.
import { kindOf } from "../boards";
import { boardLayout } from "../scene/board-layout";
import type { Snapshot } from "../scene/drawing";
import { type Layers, layersOf } from "../scene/layers/layers";
import { LayersLayout } from "../scene/layers/layout";
import { FIT, type Layout } from "../scene/layout";
import { presentNotes } from "./notes";
import type { AwakeStore, Store } from "./store";

/** What the author and the reader add to any search: the step's notes, and the edges. */
export function annotated(snapshot: Snapshot, store: AwakeStore): Snapshot {
  return {
    ...snapshot,
    notes: presentNotes(store),
    edges: { areShown: store.view.show.includes("edges"), from: (square) => store.session.neighbours(square) },
  };
}

export function snapshotsOf(store: AwakeStore): Snapshot[] {
  return store.mode.snapshots().map((snapshot) => annotated(snapshot, store));
}

/** A quiz keeps to the board, since the rows would give its answers away. */
export function wantsLayers(store: Store): boolean {
  return store.view.layout === "graph" && store.mode?.isSteppable === true;
}

export function layersShown(store: AwakeStore): Layers | null {
  return wantsLayers(store) ? layersOf(kindOf(store.session.problem).geometry) : null;
}

/** The board or its layers, in a box of this size. */
export function layoutOf(store: AwakeStore, width: number, height: number, camera = FIT, ratio = 1): Layout {
  const { session, words } = store;
  const layers = layersShown(store);
  if (layers) return new LayersLayout(layers, words, width, height, camera, ratio);
  return boardLayout(kindOf(session.problem).geometry, width, height, camera, ratio);
}
