// The worker that runs a JavaScript program once.
import { type Report, serveJobs } from "../in-worker";
import type { Run } from "../runner";
import { nodeOver } from "./node";
import type { Job } from "./protocol";
import { Ended, Streams } from "./streams";

const NAME = "program.js";
const OUT_OF_MEMORY = /out of memory|allocation (failed|size overflow)/i;

/** With the program's own lines of the stack, and none of ours. */
function messageOf(error: unknown): string {
  const places = String(Object(error).stack).match(/program\.js:\d+:\d+/g) ?? [];
  return [String(error), ...places.slice(0, 5).map((place) => `    at ${place}`)].join("\n");
}

/** Gives a function that waits until no timer is left, which is when Node ends. Call it before the program sets any. */
function countTimers(): () => Promise<void> {
  const { setTimeout, clearTimeout } = globalThis;
  const pending = new Set<number>();
  Object.assign(globalThis, {
    setTimeout(action: (...values: unknown[]) => void, ms?: number, ...values: unknown[]): number {
      const timer = setTimeout(() => {
        pending.delete(timer);
        action(...values);
      }, ms);
      pending.add(timer);
      return timer;
    },
    clearTimeout(timer: number): void {
      pending.delete(timer);
      clearTimeout(timer);
    },
  });
  const turn = (): Promise<void> => new Promise((resume) => setTimeout(resume));
  return async () => {
    do await turn();
    while (pending.size > 0);
    // A promise that was rejected is reported a turn later.
    await turn();
  };
}

function run(job: Job, report: Report): Promise<Run> {
  return new Promise((finish) => {
    const streams = new Streams(job, report, finish);
    const crash = (error: unknown): void => {
      if (error instanceof Ended) return;
      streams.end(OUT_OF_MEMORY.test(String(error)) ? "out-of-memory" : "crashed", messageOf(error));
    };
    addEventListener("error", (event) => {
      event.preventDefault();
      crash(event.error ?? event.message);
    });
    addEventListener("unhandledrejection", (event) => {
      event.preventDefault();
      crash(event.reason);
    });
    const waitForTimers = countTimers();
    const node = nodeOver(streams);
    Object.assign(globalThis, node.globals);
    const module = { exports: {} };
    const require = Object.assign(node.require, { main: module });
    // biome-ignore lint/security/noGlobalEval: running the student's program is this worker's purpose.
    const evaluate = globalThis.eval;
    const main = async (): Promise<void> => {
      evaluate(job.preload)(require);
      await evaluate(`${job.program}\n//# sourceURL=${NAME}`).call(
        module.exports,
        require,
        module,
        module.exports,
        ".",
        NAME,
      );
      await waitForTimers();
      node.exit();
    };
    main().catch(crash);
  });
}

export function serve(port: MessagePort): Promise<void> {
  return serveJobs(port, async () => run);
}
