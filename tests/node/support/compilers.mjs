// Compiles and runs programs in the four languages of the listings.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const quote = JSON.stringify;
const SEPARATOR = "~~";
const linesLike = (pattern, jobs) => [...new Set(jobs.flatMap(({ code }) => code.match(pattern) ?? []))].join("\n");
const each = (jobs, write) => jobs.map(write).join("\n");

// `combine` makes one program of many, each with its input written in, because compiling is what takes the time.
const TOOLCHAINS = {
  python: {
    file: "main.py",
    run: ["python3", "main.py"],
    combine: (jobs) => `import io, sys
for code, text in ${quote(jobs.map(({ code, input }) => [code, input]))}:
    sys.stdin = io.StringIO(text)
    exec(code, {})
    print("${SEPARATOR}")`,
  },
  java: {
    file: "Main.java",
    compile: ["javac", "Main.java"],
    run: ["java", "-cp", ".", "Main"],
    combine: (jobs) => `${linesLike(/^import .*/gm, jobs)}
${each(jobs, ({ code, input }, n) =>
  code
    .replace(/^import .*/gm, "")
    .replace("class Main", `class Job${n}`)
    .replace("System.in", quote(input)),
)}
class Main { public static void main(String[] args) {
${each(jobs, (_, n) => `Job${n}.main(args); System.out.println("${SEPARATOR}");`)}
} }`,
  },
  cpp: {
    file: "main.cpp",
    compile: ["g++", "-std=c++17", "main.cpp", "-o", "main"],
    run: ["./main"],
    combine: (jobs) => `#include <sstream>
${linesLike(/^#include .*/gm, jobs)}
${each(jobs, ({ code, input }, n) => {
  const body = code.replace(/^#include .*/gm, "").replace("int main()", "void run()");
  return `namespace job${n} { std::istringstream cin(${quote(input)});\n${body}\n}`;
})}
int main() {
${each(jobs, (_, n) => `job${n}::run(); std::cout << "${SEPARATOR}";`)}
}`,
  },
  rust: {
    file: "main.rs",
    compile: ["rustc", "--edition=2021", "main.rs"],
    run: ["./main"],
    combine: (jobs) => `${each(jobs, ({ code, input }, n) => {
      const body = code.replace("fn main", "pub fn main").replace("std::io::stdin()", `${quote(input)}.as_bytes()`);
      return `mod job${n} {\n${body}\n}`;
    })}
fn main() {
${each(jobs, (_, n) => `job${n}::main(); println!("${SEPARATOR}");`)}
}`,
  },
};

export const LANGUAGES = Object.keys(TOOLCHAINS);

/** Options for `test`, which skip it if the language is not installed. In CI it runs anyway, and so fails. */
export function needs(language) {
  const { compile, run } = TOOLCHAINS[language];
  const [tool] = compile ?? run;
  const isMissing = spawnSync(tool, ["--version"]).status !== 0;
  return { skip: isMissing && !process.env.CI && `${tool} is not installed` };
}

function execute([tool, ...args], cwd, input) {
  // The timeout only ends a listing that loops for ever.
  const options = { cwd, input, encoding: "utf8", maxBuffer: 2 ** 26, timeout: 120_000 };
  const { status, stdout, stderr, error } = spawnSync(tool, args, options);
  assert.equal(status, 0, `${tool} failed: ${error?.message ?? stderr}`);
  return stdout;
}

/** What one program prints for each input. */
export function runProgram(language, code, inputs) {
  const { file, compile, run } = TOOLCHAINS[language];
  const folder = mkdtempSync(join(tmpdir(), "bfs-listing-"));
  try {
    writeFileSync(join(folder, file), code);
    if (compile) execute(compile, folder);
    return inputs.map((input) => execute(run, folder, input).replaceAll("\r", ""));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** What each `{ code, input }` prints, from one compilation. */
export function runTogether(language, jobs) {
  const [output] = runProgram(language, TOOLCHAINS[language].combine(jobs), [""]);
  const outputs = output.split(SEPARATOR).slice(0, -1);
  assert.equal(outputs.length, jobs.length);
  return outputs;
}
