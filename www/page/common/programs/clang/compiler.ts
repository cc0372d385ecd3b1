// The worker that holds Clang.
import type * as Clang from "@yowasp/clang";
import { answerFetchesFrom, importModule, serveJobs } from "../in-worker";
import { endedAs } from "../runner";
import type { RuntimeFiles } from "../runtimes/pinned";
import { type Compiled, type CompileJob, EXECUTABLE } from "./protocol";

function treeOf(files: CompileJob["files"]): Clang.Tree {
  const root: Clang.Tree = {};
  for (const [path, text] of files) {
    const folders = path.split("/");
    const name = folders.pop() ?? "";
    let folder = root;
    for (const each of folders) {
      folder[each] ??= {};
      folder = folder[each] as Clang.Tree;
    }
    folder[name] = text;
  }
  return root;
}

function compile(clang: typeof Clang, { command, args, files }: CompileJob): Compiled {
  const decoder = new TextDecoder();
  let errors = "";
  const collect = (bytes: Uint8Array | null): void => {
    if (bytes) errors += decoder.decode(bytes, { stream: true });
  };
  const options = { stdout: collect, stderr: collect, decodeASCII: false, synchronously: true };
  try {
    const made = clang.commands[command]([...args, "-o", EXECUTABLE], treeOf(files), options) as Clang.Tree;
    return { ...endedAs("exited"), executable: made[EXECUTABLE] as Uint8Array<ArrayBuffer> };
  } catch (error) {
    if (error instanceof clang.Exit) return endedAs("crashed", errors);
    throw error;
  }
}

export function serve(port: MessagePort, files: RuntimeFiles): Promise<void> {
  return serveJobs(port, async () => {
    answerFetchesFrom(files);
    const clang = await importModule<typeof Clang>(files["gen/bundle.js"]);
    // With no arguments it only loads itself.
    await clang.runLLVM(undefined, {}, { fetchProgress() {} });
    return (job: CompileJob) => compile(clang, job);
  });
}
