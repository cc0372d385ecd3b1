// A runtime's worker, as the page sees it: started when it is first needed, kept warm, and ended if it is stuck.
import { endedAs, NoRuntime, type Run } from "./runner";
import { Sandbox, type WorkerCode } from "./sandbox";
import type { WorkerMessage } from "./sandbox-messages";
import { TimeLimit } from "./time-limit";

const MS_BETWEEN_LOOKS = 100;
/** A stopped job that ends this soon leaves the worker warm. */
const PATIENCE_MS = 500;
/** A worker that has not begun a job by then is gone. The browser ends all sandboxes at once if one runs out of memory. */
const BEGIN_LIMIT_MS = 5000;

export interface QueueOptions {
  /** The time past a job's limit, for a worker that stops its programs itself and is slow to start again. */
  graceMs?: number;
  isWorkerReused?: boolean;
}

export class JobQueue<Job extends { timeLimitMs: number }, Result extends Run = Run> {
  #sandbox: Sandbox | null = null;
  #worker: MessagePort | null = null;
  /** Jobs wait for each other, so that one which was stopped cannot answer for the next. */
  #lastJob: Promise<unknown> = Promise.resolve();

  /** `load` may reject with `NoRuntime`. It is then called again for the next job. */
  constructor(
    private readonly load: () => Promise<WorkerCode>,
    private readonly options: QueueOptions = {},
  ) {}

  /** A job that is stopped counts as timed out, at once. */
  run(job: Job, stop: AbortSignal): Promise<Result | Run> {
    if (stop.aborted) return Promise.resolve(endedAs("timed-out"));
    const result = this.#lastJob.then(() => this.#run(job, stop));
    this.#lastJob = result.catch(() => {});
    return new Promise((resolve, reject) => {
      const giveUp = (): void => resolve(endedAs("timed-out"));
      stop.addEventListener("abort", giveUp);
      result.then(resolve, reject).finally(() => stop.removeEventListener("abort", giveUp));
    });
  }

  async #run(job: Job, stop: AbortSignal): Promise<Result | Run> {
    for (let triesLeft = 2; triesLeft > 0; triesLeft--) {
      this.#worker ??= await this.#startWorker();
      if (stop.aborted) return endedAs("timed-out");
      const result = await this.#ask(this.#worker, job, stop);
      if (this.options.isWorkerReused === false) this.#worker = null;
      if (result) return result;
    }
    throw new NoRuntime("broken");
  }

  /** Resolves to `null` if the worker never began. */
  #ask(port: MessagePort, job: Job, stop: AbortSignal): Promise<Result | Run | null> {
    return new Promise((resolve) => {
      let limit = new TimeLimit(BEGIN_LIMIT_MS);
      let ifStuck: Run | null = null;
      let stoppedAt = Infinity;
      const end = (result: Result | Run | null, isWorkerLost: boolean): void => {
        clearInterval(timer);
        port.onmessage = null;
        if (isWorkerLost) this.#removeSandbox();
        resolve(result);
      };
      const timer = setInterval(() => {
        if (stop.aborted) stoppedAt = Math.min(stoppedAt, performance.now());
        if (performance.now() - stoppedAt > PATIENCE_MS) end(endedAs("timed-out"), true);
        else if (limit.isOver()) end(ifStuck, true);
      }, MS_BETWEEN_LOOKS);
      port.onmessage = ({ data }: MessageEvent<WorkerMessage<Result>>) => {
        if (data.kind === "done") end(data.result, false);
        else if (data.kind === "broken") end(endedAs("crashed", data.message), true);
        else if (data.kind === "so-far") ifStuck = data.run;
        else if (data.kind === "begun") {
          ifStuck = endedAs("timed-out");
          limit = new TimeLimit(job.timeLimitMs + (this.options.graceMs ?? 0));
        }
      };
      port.postMessage(job);
    });
  }

  async #startWorker(): Promise<MessagePort> {
    const code = await this.load();
    this.#sandbox ??= new Sandbox();
    const port = await this.#sandbox.startWorker(code);
    // A worker with no runtime to load gets its job at once, so that `#ask` notices if its sandbox is gone.
    if (code.files === null) return port;
    const { data } = await new Promise<MessageEvent<WorkerMessage<Result>>>((resolve) => {
      port.onmessage = resolve;
    });
    if (data.kind === "broken") throw new NoRuntime("broken", data.message);
    return port;
  }

  #removeSandbox(): void {
    this.#sandbox?.remove();
    this.#sandbox = null;
    this.#worker = null;
  }
}
