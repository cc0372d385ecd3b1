// Python in the page: CPython, from the file `python.js` beside it.
import { filesToRun, inputFiles } from "../../../../engine/wasm";
import { JobQueue } from "../job-queue";
import { NoRuntime, type Program, type Runner } from "../runner";
import { type Job, PROTOCOL, type Runtime } from "./protocol";

/** How much longer CPython takes in WebAssembly than on its own. */
const SLOWNESS = 2;
/** Only against a hang: compiling is quick, and the watcher stops itself. */
const HELPER_TIME_LIMIT_MS = 20_000;

declare global {
  var bfsBoardPython: Runtime | undefined;
}

/** A script element, since a page on `file://` may not fetch. */
async function loadRuntime(): Promise<Runtime> {
  if (globalThis.bfsBoardPython?.protocol !== PROTOCOL) {
    const script = Object.assign(document.createElement("script"), { src: "python.js" });
    await new Promise((resolve) => {
      script.onload = script.onerror = resolve;
      document.head.append(script);
    });
    script.remove();
  }
  const runtime = globalThis.bfsBoardPython;
  if (runtime?.protocol !== PROTOCOL) throw new NoRuntime(runtime ? "outdated" : "missing");
  return runtime;
}

const jobs = new JobQueue<Job>(loadRuntime);

function jobFor({ source, signature }: Program, input: string, timeLimitMs = HELPER_TIME_LIMIT_MS): Job {
  const { files, entry } = filesToRun(source, "python", signature);
  return { source, files, args: entry, compilesOnly: false, input, inputFiles: inputFiles(source), timeLimitMs };
}

export const python: Runner = {
  language: "python",
  build: ({ source }, stop) => jobs.run({ ...jobFor({ source, signature: null }, ""), compilesOnly: true }, stop),
  run: (program, input, timeLimitMs, stop) => jobs.run(jobFor(program, input, timeLimitMs * SLOWNESS), stop),
  watch(program, input, { mode, timeLimitMs }, stop) {
    const job = jobFor(program, input, timeLimitMs * SLOWNESS);
    const [, , method = ""] = job.args;
    return jobs.run({ ...job, args: ["bfs_watch.py", mode, "program.py", method] }, stop);
  },
};
