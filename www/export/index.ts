// Pictures as files. All are drawn from the scenes that the screen shows.
import { codedError } from "../engine/wasm";
import { drawScene } from "../scene/canvas";
import type { Scene } from "../scene/shapes";
import { toSvg } from "../scene/svg";
import { type Shown, withCopy } from "./copy";
import { toGif, type Watcher } from "./gif";
import { framing, type Look, picture } from "./picture";

const WIDTH = 560;
const DENSITY = 2;

export function svgFile(scene: Scene, title: string): Blob {
  return new Blob([toSvg(scene, title)], { type: "image/svg+xml" });
}

export function pngFile(scene: Scene, density = DENSITY): Promise<Blob> {
  const canvas = document.createElement("canvas");
  drawScene(canvas, scene, density);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The browser could not make a PNG.")))),
  );
}

export async function exportPicture(
  format: string,
  shown: Shown,
  options: Look & Watcher & { title?: string },
): Promise<Blob> {
  if (format === "gif") {
    return withCopy(shown, {}, options.signal, (copy) => toGif(copy, options, options));
  }
  if (format !== "svg" && format !== "png") {
    throw codedError("bad-choice", `format is "${format}", but it must be one of: svg, png, gif.`);
  }
  const { store } = shown;
  const scene = picture(store, framing(shown, WIDTH, DENSITY), options);
  return format === "png" ? pngFile(scene) : svgFile(scene, options.title ?? store.words.title);
}
