// The run as a looping GIF.
import { GIFEncoder, nearestColorIndex } from "gifenc";
import { clamp } from "../engine/squares";
import type { Position } from "../engine/wasm";
import { START } from "../model/document";
import { notedTicks } from "../model/notes";
import type { AwakeStore } from "../model/store";
import { interleaved, sampled, storyboard } from "../model/storyboard";
import { contextOf, drawScene } from "../scene/canvas";
import { DETAILED, type Layout } from "../scene/layout";
import { Viewport } from "../stage/viewport";
import { pause } from "./copy";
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

/** It moves the store, so give it a copy. */
export async function toGif(store: AwakeStore, look: Look, watcher: Watcher): Promise<Blob> {
  const { mode, view, words } = store;
  const viewport = new Viewport(store);
  if (look.viewport) viewport.imitate(look.viewport);
  const layout = (): Layout => framing(store, viewport, WIDTH, 1);
  const isDetailed = layout().side >= DETAILED;
  const steps = storyboard(mode.clock, view.grain, view.loop ?? [START, "end"]);
  const sample = sampled(steps, MOST_FRAMES[isDetailed ? "detailed" : "large"]);
  const noted = notedTicks(store);
  const positions = interleaved(mode.clock, sample, noted);
  const footnote = sample.length < steps.length ? words.sample(sample.length, steps.length) : "";
  const canvas = document.createElement("canvas");
  const context = contextOf(canvas, { willReadFrequently: true });
  const pixelsAt = (position: Position = "end"): Uint32Array => {
    mode.clock.seek(position);
    mode.settle();
    if (viewport.following) viewport.follow();
    const scene = picture(store, layout(), look, footnote);
    drawScene(canvas, scene, (look.width ?? scene.width) / scene.width);
    return new Uint32Array(context.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  };
  const colours = coloursOf(
    [0.3, 0.7, 1].map((share) => pixelsAt(positions[Math.round((positions.length - 1) * share)])),
  );
  const palette = [...colours, ...Array<number[]>(256 - colours.length).fill([0, 0, 0])];
  const indexes = new Map<number, number>();
  const indexOf = (pixel: number): number => {
    const index = indexes.get(pixel) ?? nearestColorIndex(colours, channels(pixel));
    indexes.set(pixel, index);
    return index;
  };

  const gif = GIFEncoder();
  const stepMs = view.speed
    ? clamp(1000 / view.speed, 20, 60_000)
    : clamp(8000 / positions.length, isDetailed ? 500 : 100, 1200);
  let previous: Uint32Array | undefined;
  for (const [nth, position] of positions.entries()) {
    watcher.progress?.(nth / positions.length);
    await pause(watcher.signal);
    const pixels = pixelsAt(position);
    const frame = new Uint8Array(pixels.length);
    pixels.forEach((pixel, at) => {
      frame[at] = pixel === previous?.[at] ? UNCHANGED : indexOf(pixel);
    });
    gif.writeFrame(frame, canvas.width, canvas.height, {
      palette: previous ? undefined : palette,
      delay: nth === positions.length - 1 || noted.includes(mode.clock.tick) ? Math.max(stepMs, REST_MS) : stepMs,
      transparent: nth > 0,
      transparentIndex: UNCHANGED,
      dispose: KEEP_PREVIOUS,
    });
    previous = pixels;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
