// The worker that runs a compiled program, each time in a new instance with a folder of its own.
import { ConsoleStdout, File, type Inode, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { ENVIRONMENT, endsLog, MOST_BYTES_WRITTEN, OUTPUT_PATH, type Report, serveJobs } from "../in-worker";
import type { Run } from "../runner";
import { MOST_MEMORY_BYTES, type ProcessJob } from "./protocol";

/** Thrown through a program that has written too much. */
class Flood extends Error {}

type Exports = Parameters<WASI["start"]>[0]["exports"];

class Process {
  readonly #texts = { output: "", errors: "" };
  readonly #folder = new Map<string, Inode>();
  readonly #system: WASI;
  #isInputRead = false;
  #bytesWritten = 0;
  #exports: Exports | undefined;

  constructor(
    private readonly job: ProcessJob,
    private readonly report: Report,
  ) {
    const input = new File(new TextEncoder().encode(job.input));
    for (const name of job.inputFiles) this.#folder.set(name.replace(/^\.\//, ""), input);
    const streams = [new OpenFile(input), this.#stream("output"), this.#stream("errors")];
    const environment = Object.entries(ENVIRONMENT).map(([name, value]) => `${name}=${value}`);
    const descriptors = [...streams, new PreopenDirectory(".", this.#folder)];
    this.#system = new WASI(["program"], environment, descriptors, { debug: false });
  }

  async run(module: WebAssembly.Module): Promise<Run> {
    const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: this.#systemCalls() });
    this.#exports = instance.exports as Exports;
    try {
      const status = this.#system.start({ exports: this.#exports });
      return this.#result(status === 0 ? "exited" : "crashed");
    } catch (error) {
      if (error instanceof Flood) return this.#result("too-much-output");
      // With no exceptions, an allocation that fails aborts. A container that grows asks for twice its size.
      const isFull = this.#exports.memory.buffer.byteLength > MOST_MEMORY_BYTES / 3;
      if (isFull || this.#texts.errors.includes("bad_alloc")) return this.#result("out-of-memory");
      this.#texts.errors += `${error}\n`;
      return this.#result("crashed");
    }
  }

  #stream(name: "output" | "errors"): ConsoleStdout {
    const decoder = new TextDecoder();
    return new ConsoleStdout((bytes) => {
      const text = decoder.decode(bytes, { stream: true });
      this.#texts[name] += text;
      if (name === "errors" && endsLog(text)) this.report(this.#result("timed-out"));
    });
  }

  /** Reading and writing are noted on their way, whichever file they concern. */
  #systemCalls(): WebAssembly.ModuleImports {
    const calls = this.#system.wasiImport;
    return {
      ...calls,
      fd_read: (...args: number[]) => {
        this.#isInputRead = true;
        return calls.fd_read?.(...args);
      },
      fd_write: (descriptor: number, pieces: number, count: number, writtenAt: number) => {
        const status = calls.fd_write?.(descriptor, pieces, count, writtenAt);
        const memory = this.#exports?.memory.buffer;
        if (status === 0 && memory) this.#bytesWritten += new DataView(memory).getUint32(writtenAt, true);
        if (this.#bytesWritten > MOST_BYTES_WRITTEN) throw new Flood();
        return status;
      },
    };
  }

  #result(end: Run["end"]): Run {
    const given = this.job.inputFiles.map((name) => name.replace(/^\.\//, ""));
    const made = [...this.#folder].filter(
      (entry): entry is [string, File] => entry[1] instanceof File && entry[1].size > 0 && !given.includes(entry[0]),
    );
    const answer = made.find(([name]) => name === OUTPUT_PATH)?.[1];
    return {
      output: answer ? new TextDecoder().decode(answer.data) : this.#texts.output,
      errors: this.#texts.errors,
      end,
      inputUnread: !this.#isInputRead,
      outputFile: made.find(([name]) => name !== OUTPUT_PATH)?.[0] ?? null,
    };
  }
}

export function serve(port: MessagePort): Promise<void> {
  let latest: { id: number; module: WebAssembly.Module } | undefined;
  return serveJobs(port, async () => async (job: ProcessJob, report) => {
    if (latest?.id !== job.id) latest = { id: job.id, module: await WebAssembly.compile(job.executable) };
    return new Process(job, report).run(latest.module);
  });
}
