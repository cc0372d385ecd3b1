// The reader cannot pause, so a long text is read and solved by a worker, which runs the page's own script.
import type { CaseList, Format, Setup } from "../../../engine/wasm";
import type { Source } from "../../common/origins";
import { type Cases, Paste, type TextRefusal } from "./paste";

/** The page can read this many characters without a pause that is felt. */
export const LONGEST_READ_AT_ONCE = 100_000;

export type Order = Source | "solve" | "cancel";

export type CaseRecord = [setup: Setup, reason: ReturnType<CaseList["nothingToSearch"]>, expected: number | null];

/** All that a text says. Its cases are one text of JSON records, since so many objects are slow to receive. */
export interface Digest {
  format: Format;
  countsSquares: boolean;
  gridSymbols: string[];
  notes: Paste["notes"];
  records: string;
  ends: Uint32Array;
}

/** What has been solved since the last such report. */
export interface Progress {
  answers: Int32Array;
  differing: Int32Array;
  failure: Error | null;
  /** Present with the last answer. */
  output?: string;
}

/** An error loses its facts on the way, so a refusal comes as a plain object. */
export type Report = { refusal: object; message: string } | { digest: Digest; progress: Progress } | Progress;

export class LongPaste extends Paste {
  #worker: Worker | null = null;
  #answers = new Int32Array();
  #output = "";
  /** Where workers are forbidden, the page does the work after all. */
  #isLocal = false;

  constructor(
    source: Source,
    changed: () => void,
    private readonly script: string,
  ) {
    super(source, changed);
  }

  override read(): this {
    const address = URL.createObjectURL(new Blob([this.script], { type: "text/javascript" }));
    this.reading = "busy";
    try {
      this.#worker = new Worker(address);
      this.#worker.onmessage = ({ data }) => this.#hear(data);
      this.#worker.onerror = (event) => {
        event.preventDefault();
        this.#readLocally();
      };
      this.#order(this.source);
    } catch {
      queueMicrotask(() => this.#readLocally());
    }
    URL.revokeObjectURL(address);
    this.changed();
    return this;
  }

  override solve(): void {
    if (this.#isLocal) super.solve();
    else {
      this.failure = null;
      this.solving = { slow: true, paused: false };
    }
    this.#order("solve");
    this.changed();
  }

  override cancel(): void {
    if (this.reading) {
      this.#dismiss();
      this.reading = "cancelled";
    }
    this.#order("cancel");
    super.cancel();
  }

  override free(): void {
    this.#dismiss();
    super.free();
  }

  #order(order: Order): void {
    this.#worker?.postMessage(order);
  }

  #dismiss(): void {
    this.#worker?.terminate();
    this.#worker = null;
  }

  #readLocally(): void {
    this.#dismiss();
    this.#isLocal = true;
    this.solved = 0;
    this.differing.length = 0;
    super.read();
    this.#finishReading();
    this.changed();
  }

  #hear(report: Report): void {
    if ("refusal" in report) this.refusal = Object.assign(new Error(report.message), report.refusal) as TextRefusal;
    else if ("digest" in report) {
      this.#answers = new Int32Array(report.digest.ends.length);
      this.cases = this.#casesOf(report.digest);
      this.notes = report.digest.notes;
      this.solving = { slow: true, paused: false };
      this.#advance(report.progress);
    } else this.#advance(report);
    // Its memory goes with it.
    if (this.solved === this.count) this.#dismiss();
    this.#finishReading();
    this.changed();
  }

  #finishReading(): void {
    if (!this.reading) return;
    this.reading = null;
    this.onRead?.();
  }

  #advance({ answers, differing, failure, output = "" }: Progress): void {
    this.#answers.set(answers, this.solved);
    this.solved += answers.length;
    for (const index of differing) this.differing.push(index);
    this.failure = failure;
    this.#output = output;
    if (failure) this.solving = null;
  }

  #casesOf({ format, countsSquares, gridSymbols, records, ends }: Digest): Cases {
    let latest: [index: number, record: CaseRecord] | undefined;
    const record = (index: number): CaseRecord => {
      if (latest?.[0] !== index) latest = [index, JSON.parse(records.slice(ends[index - 1] ?? 0, ends[index]))];
      return latest[1];
    };
    return {
      count: () => ends.length,
      format: () => format,
      countsSquares: () => countsSquares,
      gridSymbols: () => gridSymbols,
      setup: (index) => record(index)[0],
      nothingToSearch: (index) => record(index)[1],
      expected: (index) => record(index)[2] ?? undefined,
      answer: (index) => (index < this.solved ? this.#answers[index] : undefined),
      output: () => this.#output,
    };
  }
}
