// A deck as a zip of numbered pictures.
import { strToU8, Zip, ZipDeflate, ZipPassThrough } from "fflate/browser";
import { pngFile } from "../../export";
import { toSvg } from "../../scene/svg";
import type { SlideChoices } from "./choices";
import { DENSITY, type Order, sceneOf } from "./slide";

export async function pictureZip(order: Order, format: SlideChoices["pictures"]): Promise<Blob> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk as Uint8Array<ArrayBuffer>);
  });
  const digits = Math.max(2, String(order.count).length);
  let number = 0;
  for await (const slide of order.slides) {
    number += 1;
    const [scene, name] = [sceneOf(slide, order), `slide-${String(number).padStart(digits, "0")}.${format}`];
    // A PNG is compressed already.
    const entry = format === "png" ? new ZipPassThrough(name) : new ZipDeflate(name);
    zip.add(entry);
    if (format === "png") entry.push(new Uint8Array(await (await pngFile(scene, DENSITY)).arrayBuffer()), true);
    else entry.push(strToU8(toSvg(scene, slide.figure.description)), true);
  }
  zip.end();
  return new Blob(chunks, { type: "application/zip" });
}
