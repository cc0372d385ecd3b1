/** The worker that holds CPython. It is bundled into `python.js`, and never into the page. */
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import type { WorkerMessage } from "../sandbox-messages";
import process from "./bfs_process.py";
import { Interpreter } from "./interpreter";
import type { Job, JobResult, Runtime } from "./protocol";

const MOST_MEMORY_BYTES = 512 << 20;
const PAGE_BYTES = 1 << 16;

function unpack(packed: string, type: string): Response {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}

/** Python then raises `MemoryError`, long before the browser would end the whole tab. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_MEMORY_BYTES) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

async function startPython(files: Runtime["files"]): Promise<Interpreter> {
  limitMemory();
  // There is no network here. Pyodide asks for just these two files.
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm") ? unpack(files.wasm, "application/wasm") : unpack(files.library, "application/zip");
  const python = await loadPyodide({
    indexURL: "file:///",
    createPyodideModule,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    jsglobals: {},
  });
  return new Interpreter(python, process);
}

export async function serve(port: MessagePort, files: Runtime["files"]): Promise<void> {
  const say = (message: WorkerMessage<JobResult>) => port.postMessage(message);
  const giveUp = (error: unknown) => say({ kind: "broken", message: String(error) });
  // Pyodide only warns when its wasm is refused, and then waits for ever.
  console.warn = (warning) => warning instanceof Error && giveUp(warning);
  try {
    const interpreter = await startPython(files);
    console.warn = () => {};
    port.onmessage = ({ data }: MessageEvent<Job>) => {
      try {
        say({ kind: "done", result: interpreter.run(data) });
      } catch (error) {
        giveUp(error);
      }
    };
    say({ kind: "ready" });
  } catch (error) {
    giveUp(error);
  }
}
