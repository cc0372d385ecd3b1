// What the page says to the two workers for C and C++. One compiles and stays warm. The other runs, and may have to be ended.
import type { Run } from "../runner";

export interface CompileJob {
  command: "clang" | "clang++";
  args: string[];
  files: [name: string, text: string][];
  timeLimitMs: number;
}

export const EXECUTABLE = "program.wasm";

export interface Compiled extends Run {
  /** Absent if it did not compile. */
  executable?: Uint8Array<ArrayBuffer>;
}

export interface ProcessJob {
  /** The same for the same executable, which is then prepared only once. */
  id: number;
  executable: Uint8Array<ArrayBuffer>;
  input: string;
  /** The names of files that hold the input too. */
  inputFiles: string[];
  timeLimitMs: number;
}

export const MOST_MEMORY_BYTES = 1 << 30;
