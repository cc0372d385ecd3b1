// The run as a looping GIF.
import { GIFEncoder, nearestColorIndex } from "gifenc";
import { clamp } from "../engine/squares";
import type { Position } from "../engine/wasm";
import { START } from "../model/document";
import { remarkOf } from "../model/notes";
import { remarkableTicks, stepsOf } from "../model/storyboard";
import { contextOf, drawScene } from "../scene/canvas";
import { DETAILED, type Layout } from "../scene/layout";
import type { Scene } from "../scene/shapes";
import { type BoardCopy, pause } from "./copy";
import { framing, type Look, picture } from "./picture";

export interface Watcher {
  signal?: AbortSignal;
  progress?(share: number): void;
}

const WIDTH = 512;
/** A longer run is sampled, and says so. Frames of large boards change in every pixel, so they get fewer. */
const MOST_FRAMES = { detailed: 160, large: 40 };
/** On the last frame, and on one with a note. */
const REST_MS = 2500;
const READING_MS_A_LETTER = 50;
/** The colours are taken from a few frames across the run, and from so many of those that rest. */
const MOST_RESTS_SAMPLED = 8;
/** The index of pixels that stay as they were in the frame before. */
const UNCHANGED = 255;
const KEEP_PREVIOUS = 1;

/** The commonest colours exactly, so that flat squares keep theirs; near twins give way to rarer ones. */
function coloursOf(samples: Uint32Array[]): number[][] {
  const counts = new Map<number, number>();
  for (const pixels of samples) for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const chosen = new Map<number, number[]>();
  for (const [pixel, count] of [...counts].sort((a, b) => b[1] - a[1])) {
    const family = count > 1500 ? pixel : pixel & 0xf0f0f0;
    if (chosen.size < UNCHANGED && !chosen.has(family)) chosen.set(family, channels(pixel));
  }
  return [...chosen.values()];
}

function channels(pixel: number): number[] {
  return [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
}

/** What a GIF shows. A frame is drawn only when it is asked for, and may be asked for twice. */
export interface Frames {
  count: number;
  /** In pixels; by default that of the scenes. */
  width?: number;
  stepMs: number;
  at(index: number): Scene;
  /** The frames that rest, each with the remark that must be read on it. */
  rests: ReadonlyMap<number, string>;
}

export async function encodeGif({ count, width, stepMs, at, rests }: Frames, watcher: Watcher): Promise<Blob> {
  const canvas = document.createElement("canvas");
  const context = contextOf(canvas, { willReadFrequently: true });
  const pixelsOf = (scene: Scene): Uint32Array => {
    drawScene(canvas, scene, (width ?? scene.width) / scene.width);
    return new Uint32Array(context.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  };
  const across = [0.3, 0.7, 1].map((share) => Math.round((count - 1) * share));
  // A note's marks have a colour that no other frame may have.
  const sampled = new Set([...across, ...[...rests.keys()].slice(0, MOST_RESTS_SAMPLED)]);
  const colours = coloursOf([...sampled].map((index) => pixelsOf(at(index))));
  const palette = [...colours, ...Array<number[]>(256 - colours.length).fill([0, 0, 0])];
  const indexes = new Map<number, number>();
  const indexOf = (pixel: number): number => {
    const index = indexes.get(pixel) ?? nearestColorIndex(colours, channels(pixel));
    indexes.set(pixel, index);
    return index;
  };

  const gif = GIFEncoder();
  let previous: Uint32Array | undefined;
  for (let nth = 0; nth < count; nth++) {
    watcher.progress?.(nth / count);
    await pause(watcher.signal);
    const pixels = pixelsOf(at(nth));
    const remark = rests.get(nth) ?? (nth === count - 1 ? "" : null);
    const frame = new Uint8Array(pixels.length);
    pixels.forEach((pixel, place) => {
      frame[place] = pixel === previous?.[place] ? UNCHANGED : indexOf(pixel);
    });
    gif.writeFrame(frame, canvas.width, canvas.height, {
      palette: previous ? undefined : palette,
      delay: remark === null ? stepMs : Math.max(stepMs, REST_MS, remark.length * READING_MS_A_LETTER),
      transparent: nth > 0,
      transparentIndex: UNCHANGED,
      dispose: KEEP_PREVIOUS,
    });
    previous = pixels;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}

export function toGif(copy: BoardCopy, look: Look, watcher: Watcher): Promise<Blob> {
  const { store } = copy;
  const { mode, view, words } = store;
  const layout = (): Layout => framing(copy, WIDTH, 1);
  const isDetailed = layout().side >= DETAILED;
  const most = MOST_FRAMES[isDetailed ? "detailed" : "large"];
  const { positions, total } = stepsOf(store, view.loop ?? [START, "end"], most);
  const count = positions.length;
  const noted = remarkableTicks(store);
  const footnote = count < total ? words.sample(count, total) : "";
  const stepMs = view.speed ? clamp(1000 / view.speed, 20, 60_000) : clamp(8000 / count, isDetailed ? 500 : 100, 1200);
  const at: Frames["at"] = (index) => {
    copy.goTo(positions[index] as Position);
    return picture(store, layout(), look, footnote);
  };
  const rests = new Map<number, string>();
  for (const [index, position] of noted.length > 0 ? positions.entries() : []) {
    copy.goTo(position);
    if (noted.includes(mode.clock.tick)) rests.set(index, remarkOf(store));
  }
  return encodeGif({ count, width: look.width, stepMs, at, rests }, watcher);
}
