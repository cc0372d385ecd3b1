/**
 * The frame in which the worker lives. The frame has no origin, so a program cannot reach the page or its storage, and
 * its policy allows no connection, which the worker inherits.
 */

/** A module whose `serve(port, files)` answers jobs, and the files that it needs. */
export interface WorkerCode {
  worker: string;
  files: unknown;
}

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";

// Without an origin, modules load only from `data:` addresses. This one fetches the rest from the first message.
const STARTER = `onmessage = async ({ data, ports: [port] }) => {
  try {
    (await import("data:text/javascript," + encodeURIComponent(data.worker))).serve(port, data.files);
  } catch (error) {
    port.postMessage({ kind: "broken", message: String(error) });
  }
};`;

// Each message ends the worker, and one that brings a port starts another.
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
let worker;
onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  worker?.terminate();
  if (ports.length === 0) return;
  worker = new Worker("data:text/javascript,${encodeURIComponent(STARTER)}", { type: "module" });
  worker.postMessage(data, [...ports]);
};
</script>`;

export class Sandbox {
  readonly #frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: FRAME });
  readonly #loaded = new Promise((resolve) => this.#frame.addEventListener("load", resolve));

  constructor() {
    this.#frame.sandbox.add("allow-scripts");
    document.body.append(this.#frame);
  }

  /** Starts a worker in place of the last one, and gives the port on which it speaks. */
  async startWorker(code: WorkerCode): Promise<MessagePort> {
    await this.#loaded;
    const { port1, port2 } = new MessageChannel();
    this.#frame.contentWindow?.postMessage(code, "*", [port2]);
    return port1;
  }

  /** Ends the worker too. */
  remove(): void {
    this.#frame.contentWindow?.postMessage(null, "*");
    this.#frame.remove();
  }
}
