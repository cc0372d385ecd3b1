// JavaScript in the page: the browser's own engine, with the parts of Node that programs for judges use.
import { filesToRun, filesToWatch, inputFiles, type ProgramFiles } from "../../../../engine/wasm";
import { JobQueue } from "../job-queue";
import { endedAs, type Program, type Run, type Runner, WATCH_LIMIT_MS } from "../runner";
import { asFunction, type Job } from "./protocol";
import { functionOf } from "./script";
import workerCode from "./worker.ts?source";

/** A program may change any global, so each run gets a new worker. */
const jobs = new JobQueue<Job>(async () => ({ worker: workerCode, files: null }), { isWorkerReused: false });

function codeOf({ files, entry: [name = ""] }: ProgramFiles): Pick<Job, "preload" | "program"> | { message: string } {
  const texts = new Map(files);
  const made = functionOf(texts.get(name) ?? "", name.endsWith(".mjs"));
  return "message" in made ? made : { ...made, preload: asFunction(texts.get("preload.cjs") ?? "") };
}

async function execute(
  files: ProgramFiles,
  { source }: Program,
  input: string,
  timeLimitMs: number,
  stop: AbortSignal,
): Promise<Run> {
  const code = codeOf(files);
  if ("message" in code) return endedAs("crashed", code.message);
  return jobs.run({ ...code, input, inputFiles: inputFiles(source), timeLimitMs }, stop);
}

export const javascript: Runner = {
  language: "javascript",
  runtime: null,
  async build({ source }) {
    const code = codeOf(filesToRun(source, "javascript"));
    return "message" in code ? endedAs("crashed", code.message) : endedAs("exited");
  },
  run(program, input, timeLimitMs, stop) {
    return execute(filesToRun(program.source, "javascript", program.signature), program, input, timeLimitMs, stop);
  },
  async watch(program, input, { mode }, stop) {
    if (mode === "time") return endedAs("crashed");
    const files = filesToWatch(program.source, "javascript", program.signature);
    return files ? execute(files, program, input, WATCH_LIMIT_MS, stop) : endedAs("crashed");
  },
};
