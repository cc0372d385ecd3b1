// A runtime's worker, as the page sees it: started when it is first needed, kept warm, and ended if it is stuck.
import { NoRuntime, type Run } from "./runner";
import { Sandbox, type WorkerCode } from "./sandbox";
import type { WorkerMessage } from "./sandbox-messages";
import { TimeLimit } from "./time-limit";

/** A worker stops a program on time. Only one that is stuck inside a single call, such as `9 ** 9 ** 9`, needs this. */
const GRACE_MS = 3000;
const MS_BETWEEN_LOOKS = 1000;
/** A stopped job that ends this soon leaves the worker warm. */
const PATIENCE_MS = 500;

const endedAs = (end: Run["end"], errors = ""): Run => ({
  output: "",
  errors,
  end,
  inputUnread: false,
  outputFile: null,
});

function nextMessage(port: MessagePort): Promise<WorkerMessage<Run>> {
  return new Promise((resolve) => {
    port.onmessage = ({ data }) => resolve(data);
  });
}

export class JobQueue<Job extends { timeLimitMs: number }> {
  #sandbox: Sandbox | null = null;
  #worker: Promise<MessagePort> | null = null;
  /** Jobs wait for each other, so that one which was stopped cannot answer for the next. */
  #lastJob: Promise<unknown> = Promise.resolve();

  /** `load` may reject with `NoRuntime`. It is then called again for the next job. */
  constructor(private readonly load: () => Promise<WorkerCode>) {}

  /** A job that is stopped counts as timed out, at once. */
  run(job: Job, stop: AbortSignal): Promise<Run> {
    if (stop.aborted) return Promise.resolve(endedAs("timed-out"));
    const result = this.#lastJob.then(() => this.#run(job, stop));
    this.#lastJob = result.catch(() => {});
    return new Promise((resolve, reject) => {
      const giveUp = (): void => resolve(endedAs("timed-out"));
      stop.addEventListener("abort", giveUp);
      result.then(resolve, reject).finally(() => stop.removeEventListener("abort", giveUp));
    });
  }

  async #run(job: Job, stop: AbortSignal): Promise<Run> {
    this.#worker ??= this.#startWorker().catch((error) => {
      this.#worker = null;
      throw error;
    });
    const port = await this.#worker;
    if (stop.aborted) return endedAs("timed-out");
    const answered = new AbortController();
    const tooLate = new Promise<null>((resolve) => {
      const limit = new TimeLimit(job.timeLimitMs + GRACE_MS);
      const timer = setInterval(() => limit.isOver() && resolve(null), MS_BETWEEN_LOOKS);
      answered.signal.addEventListener("abort", () => clearInterval(timer));
      stop.addEventListener("abort", () => setTimeout(resolve, PATIENCE_MS, null), { signal: answered.signal });
    });
    port.postMessage(job);
    const message = await Promise.race([nextMessage(port), tooLate]);
    answered.abort();
    if (message?.kind === "done") return message.result;
    this.#sandbox?.endWorker();
    this.#worker = null;
    return message?.kind === "broken" ? endedAs("crashed", message.message) : endedAs("timed-out");
  }

  async #startWorker(): Promise<MessagePort> {
    const code = await this.load();
    this.#sandbox ??= new Sandbox();
    const port = await this.#sandbox.startWorker(code);
    const message = await nextMessage(port);
    if (message.kind === "broken") throw new NoRuntime("broken", message.message);
    return port;
  }
}
