// C and C++ in the page: Clang makes WebAssembly of the program.
import { filesToRun, filesToWatch, inputFiles, type ProgramFiles } from "../../../../engine/wasm";
import { JobQueue } from "../job-queue";
import { endedAs, NoRuntime, type Program, type Run, type Runner, WATCH_LIMIT_MS } from "../runner";
import { loadRuntime } from "../runtimes/load";
import compilerCode from "./compiler.ts?source";
import processCode from "./process.ts?source";
import { type Compiled, type CompileJob, MOST_MEMORY_BYTES, type ProcessJob } from "./protocol";

/** How much longer a program takes as WebAssembly than as machine code. */
const SLOWNESS = 2;
const COMPILE_LIMIT_MS = 90_000;
/** The plain and the watched build of one program, and of the one before it. */
const MOST_BUILDS_KEPT = 4;

const FLAGS = [
  ...["-O2", "-w", "-DONLINE_JUDGE", "-DBOJ", "-Dscanf_s=scanf", "-include", "judge.h", "-ferror-limit=5"],
  // A stack that overflows then traps, and does not overwrite the program's arrays.
  `-Wl,--stack-first,-z,stack-size=${64 << 20},--max-memory=${MOST_MEMORY_BYTES},--strip-all`,
];

/** In each, the flags that begin with `-Wno` and `-fno-strict` let pass what the judges' GCC does. */
const C_FLAGS = [
  ...["-std=gnu11", "-Wno-implicit-function-declaration", "-Wno-implicit-int", "-Wno-int-conversion"],
  ...["-Wno-incompatible-pointer-types", "-Wno-return-mismatch"],
  // WebAssembly cannot call a function that was guessed wrongly, so those that students use undeclared are declared.
  ...["-include", "stdio.h"],
];
const CPP_FLAGS = [
  ...["-x", "c++", "-fno-exceptions", "-fno-strict-return", "-Wno-c++11-narrowing", "-Wno-register"],
  // GCC's headers bring these in unasked, and programs rely on it.
  ...["-idirafter", "spare", "-include", "cstring", "-include", "cstdio", "-include", "climits"],
];

const compiler = new JobQueue<CompileJob, Compiled>(async () => ({
  worker: compilerCode,
  files: await loadRuntime("clang"),
}));
const processes = new JobQueue<ProcessJob>(async () => ({ worker: processCode, files: null }));

type Build = Compiled & { id: number };
const builds = new Map<string, Build>();
let buildCount = 0;

/** A build takes seconds, so another standard is tried only where the message suggests that it would help. */
function otherStandardFor(message: string): string | null {
  if (/is ambiguous|redefinition of/.test(message)) return "gnu++14";
  return /'(ranges|views|contains|span|erase_if|ssize|starts_with|ends_with)'|<=>/.test(message) ? "gnu++20" : null;
}

async function compileAs(language: "c" | "cpp", { files, entry }: ProgramFiles, stop: AbortSignal): Promise<Compiled> {
  const attempt = async (command: CompileJob["command"], flags: string[]): Promise<Compiled> => {
    const job = { command, args: [...FLAGS, ...flags, ...entry], files, timeLimitMs: COMPILE_LIMIT_MS };
    const compiled: Compiled = await compiler.run(job, stop);
    // A compiler that hangs, or crashes without naming an error, says nothing about the program.
    const isCompilerLost = !compiled.executable && !compiled.errors.includes("error:");
    if (isCompilerLost && !stop.aborted) throw new NoRuntime("broken", compiled.errors);
    return compiled;
  };
  const asCpp = (standard: string): Promise<Compiled> => attempt("clang++", [`-std=${standard}`, ...CPP_FLAGS]);
  const first = await (language === "c" ? attempt("clang", C_FLAGS) : asCpp("gnu++17"));
  // Visual Studio's users write C with a little C++ in it, such as `bool` with no header.
  const standard = language === "c" ? "gnu++17" : otherStandardFor(first.errors);
  if (first.end !== "crashed" || standard === null) return first;
  const second = await asCpp(standard);
  return second.executable ? second : first;
}

async function buildOf(language: "c" | "cpp", files: ProgramFiles, stop: AbortSignal): Promise<Build> {
  const key = JSON.stringify(files);
  const build = builds.get(key) ?? { ...(await compileAs(language, files, stop)), id: ++buildCount };
  if (!stop.aborted) builds.set(key, build);
  for (const oldest of [...builds.keys()].slice(0, -MOST_BUILDS_KEPT)) builds.delete(oldest);
  return build;
}

function clangRunner(language: "c" | "cpp"): Runner {
  const plain = ({ source, signature }: Program, stop: AbortSignal): Promise<Build> =>
    buildOf(language, filesToRun(source, language, signature), stop);
  const execute = (build: Build, { source }: Program, input: string, timeLimitMs: number, stop: AbortSignal) => {
    const { id, executable } = build;
    if (!executable) return endedAs(build.end, build.errors);
    return processes.run({ id, executable, input, inputFiles: inputFiles(source), timeLimitMs }, stop);
  };
  return {
    language,
    runtime: "clang",
    async build(program, stop): Promise<Run> {
      const { end, errors } = await plain(program, stop);
      return endedAs(end, errors);
    },
    async run(program, input, timeLimitMs, stop) {
      return execute(await plain(program, stop), program, input, timeLimitMs * SLOWNESS, stop);
    },
    async watch(program, input, { mode }, stop) {
      if (mode === "time") return endedAs("crashed");
      const files = filesToWatch(program.source, language, program.signature);
      const build = files && (await buildOf(language, files, stop));
      return build?.executable ? execute(build, program, input, WATCH_LIMIT_MS, stop) : endedAs("crashed");
    },
  };
}

export const c = clangRunner("c");
export const cpp = clangRunner("cpp");
