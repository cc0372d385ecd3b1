import { Zip, ZipDeflate, ZipPassThrough } from "fflate/browser";

export type Entry = [name: string, content: Blob];

/** Packs one file at a time, so that the page goes on answering. */
export async function zipOf(entries: Entry[], type: string, signal: AbortSignal): Promise<Blob> {
  const chunks: Blob[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(new Blob([chunk as Uint8Array<ArrayBuffer>]));
  });
  for (const [name, content] of entries) {
    // A PNG is compressed already.
    const file = name.endsWith(".png") ? new ZipPassThrough(name) : new ZipDeflate(name);
    zip.add(file);
    file.push(new Uint8Array(await content.arrayBuffer()), true);
    signal.throwIfAborted();
  }
  zip.end();
  return new Blob(chunks, { type });
}
