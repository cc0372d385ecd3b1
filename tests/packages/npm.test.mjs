import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { before, describe, test } from "node:test";
import { chromium } from "@playwright/test";
import { buildSync } from "esbuild";
import { chromiumFlags, findChromium } from "../../scripts/setup/browser.mjs";
import { checkout, emptyFolder, repositoryUrl, run } from "./outside.mjs";

function install(project, source, env = process.env) {
  cpSync(join(checkout, "tests/packages/consumer"), project, { recursive: true });
  run(project, ["npm", "install", "--no-audit", "--no-fund", source], { env });
}

function assertSolvesInNode(project) {
  assert.equal(run(project, [process.execPath, "node.mjs"]), "1 2 9 20 21 10 5\n");
}

async function inChromium(use) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumFlags });
  await use(await browser.newPage()).finally(() => browser.close());
}

describe("the tarball from npm pack", () => {
  const [project, downloads] = [emptyFolder(), emptyFolder()];
  const dist = join(project, "node_modules/bfs-board/dist");

  before(() => {
    run(checkout, ["npm", "pack", "--pack-destination", downloads]);
    const [tarball] = readdirSync(downloads);
    for (const tool of ["cargo", "rustc"]) writeFileSync(join(downloads, tool), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
    install(project, join(downloads, tarball), { ...process.env, PATH: downloads + delimiter + process.env.PATH });
  });

  test("installs without Rust, and brings no other package", () => {
    const packages = readdirSync(join(project, "node_modules")).filter((name) => !name.startsWith("."));
    assert.deepEqual(packages, ["bfs-board"]);
  });

  test("solves in Node, where the element can be imported too", () => assertSolvesInNode(project));

  for (const module of ["nodenext", "preserve"]) {
    test(`has types that pass strict tsc with module ${module}`, () => {
      const tsc = [process.execPath, join(checkout, "node_modules/typescript/bin/tsc")];
      run(project, [...tsc, "--strict", "--noEmit", "--target", "es2022", "--module", module, "app.ts"]);
    });
  }

  test("keeps the bindings and the page's model out of its types", () => {
    for (const file of ["engine.d.mts", "element.d.mts"]) {
      assert.doesNotMatch(readFileSync(join(dist, file), "utf8"), /\b(class|interface) (Run|Store|InitOutput)\b/);
    }
  });

  test("works in a browser through a bundler", () =>
    inChromium(async (page) => {
      const options = { absWorkingDir: project, entryPoints: ["app.ts"], bundle: true, format: "esm", write: false };
      await page.addScriptTag({ type: "module", content: buildSync(options).outputFiles[0].text });
      await page.waitForFunction(() => document.title);
      assert.equal(await page.title(), "found at 5, 2 rolls, 1 way");
    }));

  test("works in a browser as a classic script", () =>
    inChromium(async (page) => {
      await page.setContent('<bfs-board target="7,0"></bfs-board>');
      await page.addScriptTag({ path: createRequire(join(project, "node.mjs")).resolve("bfs-board/bfs-board.js") });
      const distance = await page
        .locator("bfs-board")
        .evaluate((board) => board.ready.then(() => board.result().distance));
      assert.equal(distance, 5);
    }));

  test("names no folder of the builder, in the scripts or in their wasm", () => {
    const scripts = ["engine.mjs", "element.mjs", "bfs-board.js", "index.html"].map((name) => join(dist, name));
    const modules = ["wasm", "wasm-lean"].map((name) => join(checkout, "build", name, "glue_bg.wasm"));
    for (const file of [...scripts, ...modules]) {
      for (const folder of [checkout, homedir()]) {
        assert.ok(!readFileSync(file).includes(join(folder, "/")), `${file} names ${folder}`);
      }
    }
  });
});

describe("npm install from a git URL", () => {
  const project = emptyFolder();

  test("builds the package, which solves in Node", () => {
    install(project, `git+${repositoryUrl}`);
    assertSolvesInNode(project);
  });
});
