// Fetches a runtime's pinned files, once the user has agreed.
import { keepFile, keptFile } from "./kept";
import { addressOf, hasPinnedHash, type PinnedFile, RUNTIMES, type RuntimeName } from "./pinned";

/** `insecure`: a page on plain `http://` has no means to check a hash. */
export type DownloadTrouble = "unreachable" | "cut-off" | "wrong-hash" | "insecure";

export type DownloadState =
  | { name: "offered" }
  | { name: "fetching"; share: number }
  | { name: "failed"; trouble: DownloadTrouble }
  | { name: "done"; isKept: boolean };

/** One runtime's download. Files that came whole are kept, so a second try fetches only the rest. */
export class Download {
  state: DownloadState = { name: "offered" };
  #cancelled = new AbortController();
  #bytesDone = 0;

  constructor(
    readonly runtime: RuntimeName,
    private readonly onChange: () => void,
  ) {}

  /** Resolves to whether the runtime is now at hand. */
  async start(): Promise<boolean> {
    if (this.state.name === "fetching") return false;
    this.#cancelled = new AbortController();
    const { signal } = this.#cancelled;
    this.#bytesDone = 0;
    this.#advance(0);
    const outcome = await this.#fetchAll(signal);
    this.#enter(signal.aborted ? { name: "offered" } : outcome);
    return !signal.aborted && outcome.name === "done";
  }

  cancel(): void {
    this.#cancelled.abort();
  }

  async #fetchAll(signal: AbortSignal): Promise<DownloadState> {
    if (!isSecureContext) return { name: "failed", trouble: "insecure" };
    let isKept = true;
    for (const file of RUNTIMES[this.runtime].files) {
      if (await keptFile(file)) {
        this.#advance(file.bytes);
        continue;
      }
      const content = await this.#fetch(file, signal);
      if (typeof content === "string") return { name: "failed", trouble: content };
      if (!(await keepFile(file, content))) isKept = false;
    }
    return { name: "done", isKept };
  }

  async #fetch(file: PinnedFile, signal: AbortSignal): Promise<ArrayBuffer | DownloadTrouble> {
    // Not from the browser's cache, which would hand out a damaged copy again.
    const request = { signal, cache: "no-store", credentials: "omit", referrerPolicy: "no-referrer" } as const;
    const response = await fetch(addressOf(this.runtime, file), request).catch(() => null);
    if (!response?.ok || !response.body) return "unreachable";
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, stream) => {
        this.#advance(chunk.length);
        stream.enqueue(chunk);
      },
    });
    const content = await new Response(response.body.pipeThrough(counter)).arrayBuffer().catch(() => null);
    if (!content || content.byteLength < file.bytes) return "cut-off";
    return (await hasPinnedHash(content, file)) ? content : "wrong-hash";
  }

  #advance(bytes: number): void {
    this.#bytesDone += bytes;
    const total = RUNTIMES[this.runtime].files.reduce((sum, file) => sum + file.bytes, 0);
    const share = Math.min(1, Math.floor((100 * this.#bytesDone) / total) / 100);
    if (this.state.name !== "fetching" || this.state.share !== share) this.#enter({ name: "fetching", share });
  }

  #enter(state: DownloadState): void {
    this.state = state;
    this.onChange();
  }
}
