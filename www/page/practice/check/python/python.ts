/** Python for the page: loaded when it is first needed, and kept warm. */
import { type Job, type JobResult, PROTOCOL, type Runtime, type WorkerMessage } from "./protocol";
import { Sandbox } from "./sandbox";

/** A program stops itself on time. Only one that is stuck inside a single call, such as `9 ** 9 ** 9`, needs this. */
const GRACE_MS = 3000;
/** A stopped job that ends this soon leaves Python warm. */
const PATIENCE_MS = 500;
const TIMED_OUT: JobResult = { output: "", errors: "", end: "timed-out" };

/** `python.js` is not beside the page, is of another release, or does not run in this browser. */
export class NoPython extends Error {
  constructor(
    readonly reason: "missing" | "outdated" | "broken",
    message = "",
  ) {
    super(message);
  }
}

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
  if (runtime?.protocol !== PROTOCOL) throw new NoPython(runtime ? "outdated" : "missing");
  return runtime;
}

const nextMessage = (port: MessagePort) =>
  new Promise<WorkerMessage>((resolve) => {
    port.onmessage = ({ data }) => resolve(data);
  });

export class Python {
  #sandbox: Sandbox | null = null;
  #worker: Promise<MessagePort> | null = null;
  /** Jobs wait for each other, so that one which was stopped cannot answer for the next. */
  #lastJob: Promise<unknown> = Promise.resolve();

  /** Resolves when a job can begin at once. Rejects with `NoPython`, and may then be tried again. */
  #start(): Promise<MessagePort> {
    this.#worker ??= this.#startWorker().catch((error) => {
      this.#worker = null;
      throw error;
    });
    return this.#worker;
  }

  async #startWorker(): Promise<MessagePort> {
    const runtime = await loadRuntime();
    this.#sandbox ??= new Sandbox();
    const port = await this.#sandbox.startWorker(runtime);
    const message = await nextMessage(port);
    if (message.kind === "broken") throw new NoPython("broken", message.message);
    return port;
  }

  /** A job that is stopped counts as timed out, at once. */
  run(job: Job, stop: AbortSignal): Promise<JobResult> {
    const result = this.#lastJob.then(() => this.#run(job, stop));
    this.#lastJob = result.catch(() => {});
    return new Promise((resolve, reject) => {
      const giveUp = (): void => resolve(TIMED_OUT);
      stop.addEventListener("abort", giveUp);
      result.then(resolve, reject).finally(() => stop.removeEventListener("abort", giveUp));
    });
  }

  async #run(job: Job, stop: AbortSignal): Promise<JobResult> {
    const port = await this.#start();
    if (stop.aborted) return TIMED_OUT;
    const over = new AbortController();
    const tooLate = new Promise<null>((resolve) => {
      const timer = setTimeout(resolve, job.seconds * 1000 + GRACE_MS, null);
      over.signal.addEventListener("abort", () => clearTimeout(timer));
      stop.addEventListener("abort", () => setTimeout(resolve, PATIENCE_MS, null), { signal: over.signal });
    });
    port.postMessage(job);
    const message = await Promise.race([nextMessage(port), tooLate]);
    over.abort();
    if (message?.kind === "done") return message.result;
    this.#sandbox?.endWorker();
    this.#worker = null;
    return message?.kind === "broken" ? { output: "", errors: message.message, end: "crashed" } : TIMED_OUT;
  }
}
