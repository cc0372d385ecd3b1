// Programming assignments without a browser: zips, whose each file is, copies of tasks, and links.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import { inner, wasm } from "./support/internals.mjs";

const ROSTER = inner.readRoster(
  "No,Name,Username,SIS User ID\n1,Ana Birch,ana-b,20260011\n2,Ben Cedar,bcedar,20260012\n3,박하늘,haneul,20260013",
);
const SOLUTION = "from collections import deque\nn = int(input())\nprint(n)\n";

const zipped = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, data]) => [path, data.buffer ? data : strToU8(data)])));

/** For each row that has files: its name, and the last part of the path of the one that counts. */
async function rowsOf(dropped) {
  const files = Object.entries(dropped).map(([path, data]) => [path, new Blob([data])]);
  const programs = (await inner.programsIn(await inner.unpack(files), "")).sort((a, b) => a.order - b.order);
  const rows = inner.rowsOf(programs, ROSTER).filter(({ handIns }) => handIns.length > 0);
  return rows.map(({ name, handIns: [{ file, source }] }) => `${name}: ${source ? file.split("/").at(-1) : "none"}`);
}

test("files are matched to the class as Moodle, Canvas and GitHub Classroom name them", async () => {
  const moodle = {
    "Ana Birch_2_assignsubmission_file/main.py": SOLUTION,
    "Ana Birch_2_assignsubmission_file/report.pdf": "%PDF",
    "하늘 박_77_assignsubmission_file_/hw.txt": SOLUTION,
    "Cy Young_20260012_assignsubmission_file/ben_cedar.py": SOLUTION,
    "__MACOSX/._main.py": "\0",
  };
  assert.deepEqual(await rowsOf({ "week 3.zip": zipped(moodle) }), [
    "1 Ana Birch: main.py",
    "3 박하늘: hw.txt",
    "Cy Young: ben_cedar.py",
  ]);
  const canvas = {
    "birchana_LATE_4411_987654_bfs-1.py": SOLUTION,
    "cedarben_4412_987655_work.zip": zipped({ "src/maze.py": SOLUTION }),
    "_20260013_987656_photo.zip": "no zip",
  };
  assert.deepEqual(await rowsOf({ "submissions.zip": zipped(canvas) }), [
    "1 Ana Birch: birchana_LATE_4411_987654_bfs-1.py",
    "2 Ben Cedar: maze.py",
    "3 박하늘: none",
  ]);
  const classroom = {
    "lab-2-submissions/lab-2-ana-b/a_generator.py": "print(3)",
    "lab-2-submissions/lab-2-ana-b/tests/test_maze.py": SOLUTION,
    "lab-2-submissions/lab-2-ana-b/z.py": SOLUTION,
    "lab-2-submissions/lab-2-ana-b/.git/hooks/check.py": SOLUTION,
    "lab-2-submissions/lab-2-haneul/README.md": SOLUTION,
  };
  assert.deepEqual(await rowsOf(classroom), ["1 Ana Birch: z.py", "3 박하늘: none"]);
});

test("a name or a long number anywhere in a file's name finds its student, and a short number only alone", async () => {
  const files = ["HW3_Birch, Ana (final).py", "20260012_hw1.py", "3.py", "hw_2.py"];
  assert.deepEqual(await rowsOf(Object.fromEntries(files.map((name) => [name, SOLUTION]))), [
    `1 Ana Birch: ${files[0]}`,
    `2 Ben Cedar: ${files[1]}`,
    "3 박하늘: 3.py",
    "hw_2: hw_2.py",
  ]);
});

test("names in a zip from Korean Windows are read", async () => {
  const bytes = Buffer.from(zipped({ "XXXXXX.py": SOLUTION })).toString("latin1");
  const zip = Buffer.from(bytes.replaceAll("XXXXXX", "\xb9\xda\xc7\xcf\xb4\xc3"), "latin1");
  assert.deepEqual(await rowsOf({ "과제.zip": zip }), ["3 박하늘: 박하늘.py"]);
});

test("a zip past the limits is refused on its table of contents, and a damaged one is named", async () => {
  const files = (count) => Object.fromEntries(Array.from({ length: count }, (_, nth) => [`${nth}.py`, "x"]));
  await assert.rejects(rowsOf({ "many.zip": zipped(files(10_001)) }), { fault: "too-many-files", file: "many.zip" });
  // Its table of contents claims 300 MB, and its data could not be unpacked at all.
  const huge = Buffer.from(zipped({ "inner.zip": "x" }));
  huge.writeUInt32LE(300e6, huge.indexOf("PK\x01\x02") + 24);
  huge.writeUInt16LE(99, huge.indexOf("PK\x01\x02") + 10);
  await assert.rejects(rowsOf({ "huge.zip": huge }), { fault: "zip-too-large" });
  await assert.rejects(rowsOf({ "cut.zip": zipped(files(3)).slice(0, 60) }), { fault: "bad-zip" });
});

test("a copy of each built-in task is a task, with the same answers", () => {
  for (const { id, toml, examples, title } of wasm.tasks()) {
    const copy = inner.copyOfBuiltIn(toml, "ko");
    assert.equal(wasm.describeTask(copy).title.en, title.ko, id);
    for (const { input, output } of examples)
      assert.equal(wasm.solveTask(copy, input).output.trim(), output.trim(), id);
  }
});

test("a pinned link gives its task, with its answers, and no cut or changed link gives another", () => {
  for (const { link, task, input, output } of JSON.parse(readFileSync("tests/pinned-assignment.json", "utf8"))) {
    const detail = link.slice("practice=".length);
    assert.deepEqual(inner.readAssignmentLink(detail), { task });
    assert.equal(wasm.solveTask(task, input).output, output);
    for (let at = "assignment-1-".length; at < detail.length; at += 7) {
      assert.deepEqual(inner.readAssignmentLink(detail.slice(0, at)), { fault: "damaged" });
      const read = inner.readAssignmentLink(`${detail.slice(0, at)}A${detail.slice(at + 1)}`);
      assert.ok(read.fault === "damaged" || read.task === task);
    }
    assert.deepEqual(inner.readAssignmentLink(detail.replace("-1-", "-2-")), { fault: "newer" });
  }
});
