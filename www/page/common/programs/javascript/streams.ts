// What one run reads and writes.
import { endsLog, MOST_BYTES_WRITTEN, OUTPUT_PATH, type Report } from "../in-worker";
import type { Run } from "../runner";
import type { Job } from "./protocol";

/** Thrown through a program that has been ended. */
export class Ended extends Error {}

/** A descriptor, or a file's name. */
export type Place = number | string;

const STANDARD_STREAMS = ["stdin", "stdout", "stderr"];

/** A standard stream is known by its number, and a file by the last part of its path. */
function keyOf(place: Place): Place {
  if (typeof place === "number") return place;
  const name = String(place).split(/[\\/]/).at(-1) ?? "";
  return /dev\/std\w+$/.test(place) && STANDARD_STREAMS.includes(name) ? STANDARD_STREAMS.indexOf(name) : name;
}

export class Streams {
  readonly #written = new Map<Place, string>();
  #length = 0;
  #isInputRead = false;

  constructor(
    private readonly job: Job,
    private readonly report: Report,
    private readonly finish: Report,
  ) {}

  holdsInput(place: Place): boolean {
    return [0, ...this.job.inputFiles.map(keyOf)].includes(keyOf(place));
  }

  read(place: Place): string {
    if (!this.holdsInput(place)) throw new Error(`ENOENT: no such file or directory, open '${place}'`);
    this.#isInputRead = true;
    return this.job.input;
  }

  write(place: Place, text: string): void {
    const key = keyOf(place);
    this.#length += text.length;
    if (this.#length > MOST_BYTES_WRITTEN) this.exit("too-much-output");
    this.#written.set(key, (this.#written.get(key) ?? "") + text);
    if (key === 2 && endsLog(text)) this.report(this.#result("timed-out"));
  }

  /** Only the first end counts. The page then ends the worker, even if the program has caught `Ended`. */
  end(end: Run["end"], message = ""): void {
    const result = this.#result(end);
    this.finish({ ...result, errors: result.errors + message });
  }

  exit(end: Run["end"]): never {
    this.end(end);
    throw new Ended();
  }

  #result(end: Run["end"]): Run {
    const written = this.#written;
    const others = [...written.keys()].filter((key) => typeof key === "string" && key !== OUTPUT_PATH);
    return {
      output: written.get(OUTPUT_PATH) ?? written.get(1) ?? "",
      errors: written.get(2) ?? "",
      end,
      inputUnread: !this.#isInputRead,
      outputFile: others.length > 0 ? String(others[0]) : null,
    };
  }
}
