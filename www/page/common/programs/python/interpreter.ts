// Runs one process after another in one CPython.
//
// Starting Python takes seconds, so it starts once, and a copy of its memory is taken. Before each run that copy is put
// back, which takes milliseconds. So no run finds a module, a built-in or a byte of memory that another has left.
import type { PyodideInterface } from "pyodide";
import { ENVIRONMENT } from "../in-worker";
import { TimeLimit } from "../time-limit";
import { Files, Flood } from "./files";
import type { Job, JobResult } from "./protocol";

/** A judge of functions imports these unasked, and most programs use some. */
const COMMON_MODULES =
  "bisect collections copy functools heapq itertools linecache math operator queue re string typing";
const SIGINT = 2;
/** CPython asks for signals every fifty turns of a loop, which is too often to read the clock. */
const POLLS_BETWEEN_LOOKS = 20;

/** The parts of Emscripten's module that are used here. Pyodide gives it no type. */
interface Emscripten {
  HEAPU8: Uint8Array;
  _sbrk(increment: number): number;
  _PyRun_SimpleString(code: number): number;
  stringToNewUTF8(text: string): number;
  stackSave(): number;
  stackRestore(pointer: number): void;
}

/** Chromium and WebKit throw a RangeError, and Firefox an InternalError. */
function isStackOverflow(error: unknown): error is Error {
  return error instanceof Error && /call stack|too much recursion/i.test(error.message);
}

function exitStatusIn(error: unknown): number | null {
  const { name, status } = Object(error);
  return name === "ExitStatus" ? status : null;
}

export class Interpreter {
  readonly #emscripten: Emscripten;
  readonly #files: Files;
  readonly #stackPointer: number;
  #snapshot: Uint8Array;
  /** The program whose imports the snapshot holds. */
  #source = "";

  /** `process` is the source of `bfs_process.py`. */
  constructor(
    private readonly pyodide: PyodideInterface,
    process: string,
  ) {
    this.#emscripten = (pyodide as unknown as { _module: Emscripten })._module;
    pyodide.FS.writeFile("bfs_process.py", process);
    pyodide.runPython("import bfs_process");
    this.#files = new Files(pyodide);
    this.#files.reset();
    this.#call("start_up", COMMON_MODULES.split(" "));
    this.#stackPointer = this.#emscripten.stackSave();
    this.#snapshot = this.#copyOfMemory();
  }

  run(job: Job): JobResult {
    this.#emscripten.HEAPU8.set(this.#snapshot);
    this.#emscripten.stackRestore(this.#stackPointer);
    if (job.source !== this.#source) {
      this.#source = job.source;
      this.#files.reset();
      this.#call("import_ahead", job.source);
      this.#snapshot = this.#copyOfMemory();
    }
    this.#files.reset(job);
    const end = this.#runToEnd(job);
    const left = this.#files.collect();
    const isOutOfMemory = end === "crashed" && left.errors.trimEnd().endsWith("MemoryError");
    return { ...left, end: isOutOfMemory ? "out-of-memory" : end };
  }

  #runToEnd({ args, compilesOnly, timeLimitMs }: Job): JobResult["end"] {
    const limit = new TimeLimit(timeLimitMs);
    let isLate = false;
    let polls = 0;
    const pendingSignal = (): number => {
      // It is sent once, since a second would interrupt a watcher that writes its log as it leaves.
      if (isLate || ++polls % POLLS_BETWEEN_LOOKS > 0) return 0;
      isLate = limit.isOver();
      return isLate ? SIGINT : 0;
    };
    // Python reads a signal from this array's first item, and then clears it.
    this.pyodide.setInterruptBuffer(Object.defineProperty({}, 0, { get: pendingSignal, set() {} }) as Int32Array);
    try {
      this.#call("run", JSON.stringify({ args, env: ENVIRONMENT, compilesOnly }));
      return isLate ? "timed-out" : "crashed";
    } catch (error) {
      // Each of these is thrown through all of Python's frames. The snapshot mends what that leaves behind.
      if (isLate) return "timed-out";
      if (error instanceof Flood) return "too-much-output";
      if (isStackOverflow(error)) {
        this.#files.errors.write(new TextEncoder().encode(error.message));
        return "crashed";
      }
      const status = exitStatusIn(error);
      if (status === null) throw error;
      return status === 0 ? "exited" : "crashed";
    }
  }

  /** Calls a function of `bfs_process`. Pyodide's own ways to call would take an exit for the end of the interpreter. */
  #call(name: string, argument: string | string[]): void {
    const emscripten = this.#emscripten;
    emscripten._PyRun_SimpleString(emscripten.stringToNewUTF8(`bfs_process.${name}(${JSON.stringify(argument)})`));
  }

  /** All that is in use lies below the end of the heap. */
  #copyOfMemory(): Uint8Array {
    return this.#emscripten.HEAPU8.slice(0, this.#emscripten._sbrk(0));
  }
}
