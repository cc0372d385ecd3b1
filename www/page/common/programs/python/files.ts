// The files and the standard streams of one run. They live outside Python's memory, so its snapshot does not hold them.
import type { PyodideInterface } from "pyodide";
import { MOST_BYTES_WRITTEN, OUTPUT_PATH } from "../in-worker";
import type { Job, JobResult } from "./protocol";

const FOLDER = "/work";
const STDIN = "/dev/stdin";

/** The parts of Emscripten's file system that are used here. Pyodide's types do not bring it. */
interface FileSystem {
  streams: (Stream | null)[];
  open(path: string, flags: string): Stream;
  close(stream: Stream): void;
  read(stream: Stream, ...rest: unknown[]): number;
  write(stream: Stream, buffer: Uint8Array, offset: number, length: number, ...rest: unknown[]): number;
  readFile(path: string, options: { encoding: "utf8" }): string;
  writeFile(path: string, text: string): void;
  unlink(path: string): void;
  lstat(path: string): { mode: number; size: number };
  isFile(mode: number): boolean;
  isDir(mode: number): boolean;
  readdir(path: string): string[];
  chdir(path: string): void;
  mkdirTree(path: string): void;
  rmdir(path: string): void;
}

interface Stream {
  path: string;
}

/** Thrown through a program that has written too much. */
export class Flood extends Error {}

/** What was written to one stream. */
class Written {
  #text = "";
  #decoder = new TextDecoder();

  readonly write = (bytes: Uint8Array): number => {
    this.#text += this.#decoder.decode(bytes, { stream: true });
    return bytes.length;
  };

  take(): string {
    const text = this.#text + this.#decoder.decode();
    this.#text = "";
    return text;
  }
}

export class Files {
  readonly output = new Written();
  readonly errors = new Written();
  readonly #fs: FileSystem;
  #bytesWritten = 0;
  #givenPaths: string[] = [];
  #inputPaths: string[] = [];
  #isInputRead = false;

  constructor(pyodide: PyodideInterface) {
    this.#fs = pyodide.FS;
    pyodide.setStdout({ write: this.output.write });
    pyodide.setStderr({ write: this.errors.write });
    this.#fs.mkdirTree(FOLDER);
    // Pyodide's is a device. A program that reads fast asks for its size, so it becomes a file.
    this.#fs.unlink(STDIN);
    const { read, write } = this.#fs;
    this.#fs.read = (stream, ...rest) => {
      this.#isInputRead ||= this.#inputPaths.includes(stream.path);
      return read(stream, ...rest);
    };
    this.#fs.write = (stream, buffer, offset, length, ...rest) => {
      this.#bytesWritten += length;
      if (this.#bytesWritten > MOST_BYTES_WRITTEN) throw new Flood();
      return write(stream, buffer, offset, length, ...rest);
    };
  }

  /** Leaves a folder with just these files, and descriptors 0, 1 and 2 as a new process finds them. */
  reset(job?: Job): void {
    const fs = this.#fs;
    for (const stream of fs.streams) if (stream) fs.close(stream);
    fs.chdir(FOLDER);
    this.#empty(FOLDER);
    this.#empty("/tmp");
    const pathOf = (name: string): string => `${FOLDER}/${name.replace(/^\.\//, "")}`;
    this.#inputPaths = [STDIN, ...(job?.inputFiles.map(pathOf) ?? [])];
    const given = new Map(job?.files.map(([name, text]) => [pathOf(name), text]));
    for (const path of this.#inputPaths) given.set(path, job?.input ?? "");
    for (const [path, text] of given) {
      fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      // Only what the program writes counts.
      this.#bytesWritten = Number.NEGATIVE_INFINITY;
      fs.writeFile(path, text);
    }
    this.#bytesWritten = 0;
    this.#givenPaths = [...given.keys()];
    this.#isInputRead = false;
    fs.open(STDIN, "r");
    fs.open("/dev/stdout", "w");
    fs.open("/dev/stderr", "w");
    this.output.take();
    this.errors.take();
  }

  /** What the run has left. */
  collect(): Omit<JobResult, "end"> {
    const fs = this.#fs;
    const made = fs.readdir(FOLDER).filter((name) => {
      const { mode, size } = fs.lstat(`${FOLDER}/${name}`);
      return fs.isFile(mode) && size > 0 && !this.#givenPaths.includes(`${FOLDER}/${name}`);
    });
    const printed = this.output.take();
    return {
      output: made.includes(OUTPUT_PATH) ? fs.readFile(`${FOLDER}/${OUTPUT_PATH}`, { encoding: "utf8" }) : printed,
      errors: this.errors.take(),
      inputUnread: !this.#isInputRead,
      outputFile: made.find((name) => name !== OUTPUT_PATH) ?? null,
    };
  }

  #empty(folder: string): void {
    const fs = this.#fs;
    for (const name of fs.readdir(folder)) {
      if (name === "." || name === "..") continue;
      const path = `${folder}/${name}`;
      if (fs.isDir(fs.lstat(path).mode)) {
        this.#empty(path);
        fs.rmdir(path);
      } else fs.unlink(path);
    }
  }
}
