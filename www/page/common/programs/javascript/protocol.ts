/** One process, as in `node --require PRELOAD PROGRAM < INPUT`. */
export interface Job {
  preload: string;
  /** A function expression that takes `require`, `module`, `exports`, `__dirname` and `__filename`. */
  program: string;
  input: string;
  /** The names of files that hold the input too. */
  inputFiles: string[];
  timeLimitMs: number;
}

/** It begins on the program's first line, so that every line keeps its number. */
export function asFunction(code: string, isAsync = false): string {
  return `(${isAsync ? "async " : ""}function (require, module, exports, __dirname, __filename) {${code}\n})`;
}
