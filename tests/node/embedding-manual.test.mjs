// docs/embedding.md must name all that a host can use.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { BfsBoard } from "../../dist/element.mjs";

const manual = readFileSync("docs/embedding.md", "utf8");
// What only the page adds to its board is not there for hosts.
const source = readdirSync("www", { recursive: true })
  .filter((name) => /\.(ts|css)$/.test(name) && !name.startsWith("page"))
  .map((name) => readFileSync(`www/${name}`, "utf8"))
  .join("\n");
const inSource = (pattern) => [...new Set(source.match(pattern))];

const names = {
  attribute: BfsBoard.observedAttributes,
  member: Object.getOwnPropertyNames(BfsBoard.prototype).filter((name) => !/^constructor$|Callback$/.test(name)),
  event: inSource(/(?<=")bfs-\w+(?=": CustomEvent)/g),
  // The manual gives the layers' colours as a range.
  "custom property": inSource(/--bfs-(?!layer-[1-4])[\w-]+/g),
  part: inSource(/(?<= part=")[\w-]+/g),
};

for (const [kind, all] of Object.entries(names)) {
  test(`the manual names every ${kind}`, () => {
    assert.ok(all.length > 0);
    const missing = all.filter((name) => !new RegExp(`\`${name}[\`(]`).test(manual));
    assert.deepEqual(missing, []);
  });
}
