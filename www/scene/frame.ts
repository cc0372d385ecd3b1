// What a store shows, ready for `boardScene`. The screen and every picture begin here.
import { kindOf } from "../boards";
import { presentNotes } from "../model/notes";
import type { AwakeStore, Store } from "../model/store";
import type { Snapshot } from "./drawing";
import { type Graph, graphOf } from "./graph/graph";
import { GraphLayout } from "./graph/layout";
import { FIT, Layout } from "./layout";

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
export function wantsGraph(store: Store): boolean {
  return store.view.layout === "graph" && store.mode?.isSteppable === true;
}

export function graphShown(store: AwakeStore): Graph | null {
  return wantsGraph(store) ? graphOf(store.session.problem) : null;
}

/** The board or its graph, in a box of this size. */
export function layoutOf(store: AwakeStore, width: number, height: number, camera = FIT, ratio = 1): Layout {
  const { session, words } = store;
  const graph = graphShown(store);
  if (graph) return new GraphLayout(graph, words, width, height, camera, ratio);
  return new Layout(kindOf(session.problem).geometry, width, height, camera, ratio);
}
