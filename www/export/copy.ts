// Every picture of more than one step is drawn from a copy of the board, so that all agree with the screen and each other.
import type { Position, View } from "../engine/wasm";
import type { Words } from "../locales/types";
import { type AwakeStore, isAwake, type Store } from "../model/store";
import { Viewport } from "../stage/viewport";

/** A board with the part of it that is in view. */
export interface Shown<Kind extends Store = AwakeStore> {
  readonly store: Kind;
  readonly viewport: Viewport;
}

export function pause(signal?: AbortSignal): Promise<void> {
  return new Promise<void>((resume) => setTimeout(resume)).then(() => signal?.throwIfAborted());
}

/** It has the original's mode, notes and zoom, but a search of its own, so the board on screen may go on. Free it when done. */
export class BoardCopy implements Shown {
  readonly store: AwakeStore;
  readonly viewport: Viewport;

  /** A quiz has no steps to show, so its copy shows the plain search. */
  constructor(original: Shown<Store>, changes: Partial<View> = {}, words?: Words) {
    const store = original.store.copy({ ...changes, quiz: null }, words);
    if (!isAwake(store)) throw new Error("There is no board to copy.");
    this.store = store;
    this.viewport = new Viewport(store);
    this.viewport.imitate(original.viewport);
  }

  /** Waits until its searches have run to their ends. */
  async ready(signal?: AbortSignal): Promise<void> {
    while (this.store.work.some((slices) => !slices.finished)) await pause(signal);
  }

  /** A view that follows the search moves with it. */
  goTo(position: Position): void {
    const { mode } = this.store;
    mode.clock.seek(position);
    mode.settle();
    if (this.viewport.following) this.viewport.follow();
  }

  free(): void {
    this.store.sleep();
  }
}

/** Lends a copy that is ready. */
export async function withCopy<Result>(
  original: Shown,
  changes: Partial<View>,
  signal: AbortSignal | undefined,
  use: (copy: BoardCopy) => Promise<Result> | Result,
): Promise<Result> {
  const copy = new BoardCopy(original, changes);
  try {
    await copy.ready(signal);
    return await use(copy);
  } finally {
    copy.free();
  }
}
