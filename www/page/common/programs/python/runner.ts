// Python in the page: CPython, as Pyodide builds it.
import { filesToRun, inputFiles } from "../../../../engine/wasm";
import { JobQueue } from "../job-queue";
import type { Program, Runner } from "../runner";
import { loadRuntime } from "../runtimes/load";
import type { Job } from "./protocol";
import workerCode from "./worker.ts?source";

/** How much longer CPython takes in WebAssembly than on its own. */
const SLOWNESS = 2;
/** Only against a hang: compiling is quick, and the watcher stops itself. */
const HELPER_TIME_LIMIT_MS = 20_000;

/** The worker stops a program on time. Only one that is stuck inside a single call, such as `9 ** 9 ** 9`, needs more. */
const GRACE_MS = 3000;

const jobs = new JobQueue<Job>(async () => ({ worker: workerCode, files: await loadRuntime("python") }), {
  graceMs: GRACE_MS,
});

function jobFor({ source, signature }: Program, input: string, timeLimitMs = HELPER_TIME_LIMIT_MS): Job {
  const { files, entry } = filesToRun(source, "python", signature);
  return { source, files, args: entry, compilesOnly: false, input, inputFiles: inputFiles(source), timeLimitMs };
}

export const python: Runner = {
  language: "python",
  runtime: "python",
  build: ({ source }, stop) => jobs.run({ ...jobFor({ source, signature: null }, ""), compilesOnly: true }, stop),
  run: (program, input, timeLimitMs, stop) => jobs.run(jobFor(program, input, timeLimitMs * SLOWNESS), stop),
  watch(program, input, { mode, timeLimitMs }, stop) {
    const job = jobFor(program, input, timeLimitMs * SLOWNESS);
    const [, , method = ""] = job.args;
    return jobs.run({ ...job, args: ["bfs_watch.py", mode, "program.py", method] }, stop);
  },
};
