// What docs/architecture.md claims.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { Search } from "../../dist/engine.mjs";

const sources = readdirSync("www", { recursive: true })
  .filter((name) => name.endsWith(".ts"))
  .map((name) => [name.replaceAll("\\", "/"), readFileSync(`www/${name}`, "utf8")]);

test("the worked example is what the engine records", () => {
  const manual = readFileSync("docs/architecture.md", "utf8");
  const row = (name) =>
    manual
      .split(`\n| ${name} `)[1]
      .split("\n")[0]
      .match(/[\d,]+/g);
  const search = new Search({ board: "grid", size: 3 });
  const queueAt = (tick) => search.seek(`move:${tick}`).queue.map(String);
  for (const [rank, square] of row("square").entries()) {
    const tick = Number(row("found at")[rank]);
    assert.equal(queueAt(tick).at(-1), square);
    assert.ok(tick === 0 || !queueAt(tick - 1).includes(square));
  }
  assert.deepEqual(queueAt(12), ["0,2", "1,1"]);
});

test("outside boards/, at most four files ask which board it is", () => {
  const asking = sources.filter(
    ([name, text]) =>
      !name.startsWith("boards/") && /[=!]== "(knight|snakes|grid)"|case "(knight|snakes|grid)"/.test(text),
  );
  assert.ok(asking.length <= 4, asking.map(([name]) => name).join(", "));
});

test("the model has no circle of imports, not even of types", () => {
  const imports = new Map(
    sources
      .filter(([name]) => name.startsWith("model/"))
      .map(([name, text]) => [name.slice("model/".length, -".ts".length), text.match(/(?<=from "\.\/)[\w-]+/g) ?? []]),
  );
  const walk = (trail) => {
    for (const next of imports.get(trail.at(-1))) {
      assert.ok(!trail.includes(next), [...trail, next].join(" imports "));
      walk([...trail, next]);
    }
  };
  for (const name of imports.keys()) walk([name]);
});

test("each folder of the board imports only from those before it, types included", () => {
  const order = [
    "engine",
    "trace",
    "widgets",
    "scene",
    "boards",
    "model",
    "stage",
    "views",
    "modes",
    "export",
    "element",
  ];
  const rank = (path) => [...order, "page"].indexOf(path.split("/")[0].replace(/\.ts$/, ""));
  const imports = sources.flatMap(([name, text]) =>
    (text.match(/(?<=(?:from |import[ (])")\.[^"]*/g) ?? []).map((path) => [name, posix.join(name, "..", path)]),
  );
  assert.ok(imports.some(([name, path]) => name === "model/store.ts" && path === "boards"));
  assert.deepEqual(
    imports.filter(([name, path]) => rank(name) >= 0 && rank(path) > rank(name)),
    [],
  );
});

test("the stage and the views do not read the keys that choose the mode", () => {
  const asking = sources.filter(
    ([name, text]) =>
      /^(stage|views)\//.test(name) && /view\.(quiz|mistake|printed|versus|regions)\b|\.guest\b/.test(text),
  );
  assert.deepEqual(
    asking.map(([name]) => name),
    [],
  );
});

test("no feature of the page imports another, and what they share imports none", () => {
  const folders = sources.flatMap(([name]) => name.match(/^(page\/.*\/)feature\.ts$/)?.[1] ?? []);
  assert.ok(folders.includes("page/explore/input/") && folders.includes("page/common/"));
  // A file belongs to the nearest folder that has a feature.ts. The frame, which lies in page/ itself, belongs to none.
  const ownerOf = (path) => folders.filter((folder) => path.startsWith(folder)).sort((a, b) => b.length - a.length)[0];
  const crossings = sources.flatMap(([name, text]) =>
    (text.match(/(?<=(?:from |import[ (])")\.[^"]*/g) ?? [])
      .map((path) => posix.join(name, "..", path))
      .filter((path) => ownerOf(name) && path.startsWith("page/"))
      .filter((path) => ![ownerOf(name), "page/common/"].includes(ownerOf(path)))
      .map((path) => `${name} imports ${path}`),
  );
  assert.deepEqual(crossings, []);
});

test("on the page, one file each listens for pastes, prints, adopts styles and copies", () => {
  const using = (pattern) =>
    sources.filter(([name, text]) => name.startsWith("page/") && pattern.test(text)).map(([name]) => name);
  assert.deepEqual(using(/addEventListener\("(paste|drop)"/), ["page/common/pasted.ts"]);
  assert.deepEqual(using(/^\s*print\(\);/m), ["page/common/print.ts"]);
  assert.deepEqual(using(/adoptedStyleSheets/), ["page/common/styles.ts"]);
  assert.deepEqual(using(/copyText\(/), ["page/common/copy.ts"]);
});
