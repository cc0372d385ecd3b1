// What all workers in the sandbox share.
import type { Run } from "./runner";
import type { RuntimeFiles } from "./runtimes/pinned";
import type { WorkerMessage } from "./sandbox-messages";

/** To the standard streams and to files together. */
export const MOST_BYTES_WRITTEN = 16 << 20;
/** What a program writes to this file is its output, in place of what it prints. */
export const OUTPUT_PATH = "bfs-board.out";
export const ENVIRONMENT = { ONLINE_JUDGE: "1", OUTPUT_PATH };

/** Takes what a run has written so far, for the case that it never ends. */
export type Report = (run: Run) => void;

/** Answers each job on the port, once `start` has given the function that does one. */
export async function serveJobs<Job, Result extends Run>(
  port: MessagePort,
  start: () => Promise<(job: Job, report: Report) => Result | Promise<Result>>,
): Promise<void> {
  const say = (message: WorkerMessage<Result>): void => port.postMessage(message);
  const giveUp = (error: unknown): void => say({ kind: "broken", message: String(error) });
  try {
    const run = await start();
    port.onmessage = async ({ data }: MessageEvent<Job>) => {
      say({ kind: "begun" });
      try {
        say({ kind: "done", result: await run(data, (soFar) => say({ kind: "so-far", run: soFar })) });
      } catch (error) {
        giveUp(error);
      }
    };
    say({ kind: "ready" });
  } catch (error) {
    giveUp(error);
  }
}

/** There is no network here, so a runtime that fetches one of its files gets it from these. */
export function answerFetchesFrom(files: RuntimeFiles): void {
  globalThis.fetch = async (address) => {
    const path = Object.keys(files).find((path) => String(address).endsWith(`/${path.split("/").at(-1)}`));
    if (path === undefined) throw new TypeError("There is no network here.");
    const type = path.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(files[path], { headers: { "Content-Type": type } });
  };
}

/** A module can come only from a `data:` address here. Nothing resolves against that, so it is told of another. */
export function importModule<Module>(content: ArrayBuffer | undefined): Promise<Module> {
  const code = new TextDecoder().decode(content).replaceAll("import.meta.url", '"file:///"');
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

/** Whether a watched program has just written the last record of its log. */
export function endsLog(written: string): boolean {
  return /^\n?cut\n$/.test(written);
}
