// The worker that holds CPython.
import type * as Pyodide from "pyodide";
import { answerFetchesFrom, importModule, serveJobs } from "../in-worker";
import type { RuntimeFiles } from "../runtimes/pinned";
import process from "./bfs_process.py";
import { Interpreter } from "./interpreter";
import type { Job } from "./protocol";

const MOST_MEMORY_BYTES = 512 << 20;
const PAGE_BYTES = 1 << 16;

/** Python then raises `MemoryError`, long before the browser would end the whole tab. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_MEMORY_BYTES) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

type EmscriptenModule = { default: NonNullable<Pyodide.PyodideConfig["createPyodideModule"]> };

async function startPython(files: RuntimeFiles): Promise<Interpreter> {
  limitMemory();
  answerFetchesFrom(files);
  const { loadPyodide } = await importModule<typeof Pyodide>(files["pyodide.mjs"]);
  const emscripten = await importModule<EmscriptenModule>(files["pyodide.asm.mjs"]);
  const refused = new Promise<never>((_, reject) => {
    // Pyodide only warns when its wasm is refused, and then waits for ever.
    console.warn = (warning) => warning instanceof Error && reject(warning);
  });
  const options = { indexURL: "file:///", createPyodideModule: emscripten.default, jsglobals: {} };
  return new Interpreter(await Promise.race([loadPyodide(options), refused]), process);
}

export function serve(port: MessagePort, files: RuntimeFiles): Promise<void> {
  return serveJobs(port, async () => {
    const interpreter = await startPython(files);
    return (job: Job) => interpreter.run(job);
  });
}
