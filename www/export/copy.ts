import type { View } from "../engine/wasm";
import { type AwakeStore, isAwake, type Store } from "../model/store";

export function pause(signal?: AbortSignal): Promise<void> {
  return new Promise<void>((resume) => setTimeout(resume)).then(() => signal?.throwIfAborted());
}

/** Lends a finished copy of a board, with some of its view changed, so that the one on screen may go on. */
export async function withCopy<Result>(
  store: Store,
  changes: Partial<View>,
  signal: AbortSignal | undefined,
  use: (copy: AwakeStore) => Promise<Result> | Result,
): Promise<Result> {
  const copy = store.copy(changes);
  try {
    while (copy.work.some((slices) => !slices.finished)) await pause(signal);
    if (!isAwake(copy)) throw new Error("There is no board to copy.");
    return await use(copy);
  } finally {
    copy.sleep();
  }
}
