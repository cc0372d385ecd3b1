// The starting programs read the whole of an example, in each language.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { wasm } from "./support/internals.mjs";

const folder = mkdtempSync(join(tmpdir(), "bfs-starter-"));
after(() => rmSync(folder, { recursive: true }));

const LANGUAGES = {
  python: { file: "a.py", run: ["python3", "a.py"], print: (value) => `print(${value})` },
  javascript: { file: "a.cjs", run: [process.execPath, "a.cjs"], print: (value) => `console.log("%s", ${value});` },
  java: {
    file: "Main.java",
    compile: ["javac", "Main.java"],
    run: ["java", "-cp", ".", "Main"],
    print: (value) => `System.out.println(${value});`,
  },
  c: {
    file: "a.c",
    compile: ["gcc", "a.c", "-o", "a"],
    run: ["./a"],
    print: (value, isText) => `printf("%${isText ? "s" : "d"}\\n", ${value});`,
  },
  cpp: {
    file: "a.cpp",
    compile: ["g++", "a.cpp", "-o", "a"],
    run: ["./a"],
    print: (value) => `cout << ${value} << endl;`,
  },
};

// Between them: each way to hold several cases, and each kind of block. The value is the last that a case has.
const SCRIPTS = [
  { id: "uva-439", input: "a1 h8\nb2 c4\n", last: "target", isText: true, printed: "h8\nc4\n" },
  { id: "boj-1012", input: "2\n3 2 1\n2 1\n5 5 1\n0 4\n", last: "points[0][1]", printed: "1\n4\n" },
  { id: "boj-7569", input: "3 2 2\n0 0 0\n0 0 0\n0 0 1\n0 0 -1\n", last: "grid[3][2]", printed: "-1\n" },
  { id: "cses-rooms", input: "2 3\n...\n.##\n", last: "grid[1]", isText: true, printed: ".##\n" },
];

const execute = ([tool, ...words], input) => execFileSync(tool, words, { cwd: folder, input, encoding: "utf8" });

for (const [language, { file, compile, run, print }] of Object.entries(LANGUAGES)) {
  test(`a starting program in ${language} reads each case to its end`, () => {
    for (const { id, input, last, isText, printed } of SCRIPTS) {
      writeFileSync(
        join(folder, file),
        wasm.starter(id, language, "HERE").replace(/(#|\/\/) HERE/, print(last, isText)),
      );
      if (compile) execute(compile);
      assert.equal(execute(run, input).replaceAll("\r", ""), printed, id);
    }
  });
}

test("the declaration of a function compiles", () => {
  for (const [language, ...command] of [
    ["java", "javac", "Main.java"],
    ["c", "gcc", "-fsyntax-only", "a.c"],
    ["cpp", "g++", "-fsyntax-only", "a.cpp"],
    ["python", "python3", "a.py"],
    ["javascript", process.execPath, "a.cjs"],
  ]) {
    for (const id of ["leetcode-542", "programmers-43163"]) {
      writeFileSync(join(folder, LANGUAGES[language].file), wasm.starter(id, language));
      assert.equal(execute(command), "");
    }
  }
});
