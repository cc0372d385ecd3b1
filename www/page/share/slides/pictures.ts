// A deck as a zip of numbered pictures.
import { pngFile, svgFile } from "../../../export";
import type { SlideChoices } from "./choices";
import { DENSITY, type Order, sceneOf } from "./slide";
import { type Entry, zipOf } from "./zip";

export async function pictureZip(order: Order, format: SlideChoices["pictures"]): Promise<Blob> {
  const entries = [] as Entry[];
  const digits = Math.max(2, String(order.count).length);
  for await (const slide of order.slides) {
    const scene = sceneOf(slide, order);
    const number = String(entries.length + 1).padStart(digits, "0");
    const picture = format === "png" ? await pngFile(scene, DENSITY) : svgFile(scene, slide.figure.description);
    entries.push([`slide-${number}.${format}`, picture]);
  }
  return zipOf(entries, "application/zip", order.signal);
}
