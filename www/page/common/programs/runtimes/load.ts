// Finds a runtime without asking the network: beside the page, or among the files that were downloaded before.
import { strToU8 } from "fflate/browser";
import { NoRuntime } from "../runner";
import { keptFile } from "./kept";
import { RUNTIMES, type RuntimeFiles, type RuntimeName } from "./pinned";

/** What the build's `NAME.js` leaves on its script element. Each file is gzipped, and then in base 64. */
interface Packed {
  version: string;
  files: Record<string, string>;
}

function unpack(text: string): Promise<ArrayBuffer> {
  const gzipped = new Response(strToU8(atob(text), true) as Uint8Array<ArrayBuffer>);
  return new Response(gzipped.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** By a script element, since a page on `file://` may not fetch. */
async function besidePage(name: RuntimeName): Promise<RuntimeFiles | null> {
  const script: HTMLScriptElement & { runtime?: Packed } = document.createElement("script");
  script.src = `${name}.js`;
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
  script.remove();
  if (script.runtime?.version !== RUNTIMES[name].version) return null;
  const files: RuntimeFiles = {};
  for (const [path, text] of Object.entries(script.runtime.files)) files[path] = await unpack(text);
  return files;
}

async function downloaded(name: RuntimeName): Promise<RuntimeFiles | null> {
  const files: RuntimeFiles = {};
  for (const file of RUNTIMES[name].files) {
    const content = await keptFile(file);
    if (!content) return null;
    files[file.path] = content;
  }
  return files;
}

/** Throws `NoRuntime` if it has yet to be downloaded. */
export async function loadRuntime(name: RuntimeName): Promise<RuntimeFiles> {
  const files = (await downloaded(name)) ?? (await besidePage(name));
  if (!files) throw new NoRuntime("missing");
  return files;
}
