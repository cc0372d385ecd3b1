/** What the page and the Python worker say to each other. */

/** One process, as in `python3 ARGS < INPUT`, in a folder that holds only `files` and `inputFiles`. */
export interface Job {
  /** The student's program. The modules that it imports are loaded once for all of its runs. */
  source: string;
  files: [name: string, text: string][];
  args: string[];
  compilesOnly: boolean;
  input: string;
  /** The names of files that hold the input too. */
  inputFiles: string[];
  timeLimitMs: number;
}

export interface JobResult {
  output: string;
  errors: string;
  end: "exited" | "crashed" | "timed-out" | "too-much-output" | "out-of-memory";
  /** It read neither standard input nor one of the input files. */
  inputUnread: boolean;
  /** A file that it made and wrote to. */
  outputFile: string | null;
}
