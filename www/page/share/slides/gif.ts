// A deck as one looping GIF, for a host that takes only pictures.
import { encodeGif, type Frames, type Watcher } from "../../../export/gif";
import type { Deck } from "./deck";
import { sceneOf } from "./slide";

const WIDTH = 1280;
/** Slower than the board alone, since there is a queue and a line to read. */
const STEP_MS = 1200;

/** It is always on white: a GIF has no half-clear pixels for the edges of its letters. */
export function deckGif(deck: Deck, title: string, watcher: Watcher): Promise<Blob> {
  const at: Frames["at"] = (index) =>
    sceneOf(deck.slide(index, title), { palette: deck.style.palette, background: "white" });
  return encodeGif({ count: deck.length, width: WIDTH, stepMs: STEP_MS, at, rests: deck.remarks() }, watcher);
}
