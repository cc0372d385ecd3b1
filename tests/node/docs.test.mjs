// The manual's examples run and print what their comments say, and its links lead somewhere.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

const pages = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const textOf = (page) => readFileSync(page, "utf8");

test("each program in the manual prints what its comments say", () => {
  const programs = pages.flatMap((page) => [
    ...textOf(page).matchAll(/```js\n(import [^`]*from "bfs-board";.*?)```/gs),
  ]);
  assert.ok(programs.length >= 3);
  for (const [, code] of programs) {
    const claimed = [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, line]) => `${line}\n`).join("");
    assert.equal(
      execFileSync(process.execPath, ["--input-type=module"], {
        input: code,
        encoding: "utf8",
        env: { NO_COLOR: "1" },
      }),
      claimed,
    );
  }
});

test("each link in the manual leads to a file, and to a heading if it names one", () => {
  for (const page of pages) {
    const prose = textOf(page).replace(/```.*?```|`.*?`/gs, "");
    for (const [, link] of prose.matchAll(/(?:\]\(|src=")([^)"]+)/g)) {
      const [path, anchor] = link.split("#");
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(target), `${page} links to ${link}`);
      const headings =
        anchor &&
        textOf(target)
          .match(/^#+ .*/gm)
          .map((line) =>
            line
              .replace(/^#+ /, "")
              .toLowerCase()
              .replace(/[^\w -]/g, "")
              .replaceAll(" ", "-"),
          );
      assert.ok(!anchor || headings.includes(anchor), `${page} links to ${link}`);
    }
  }
});
