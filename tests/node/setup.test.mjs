// How the build installs its packages.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { npmCommand } from "../../scripts/setup/packages.mjs";

test("npm is started by Node where its script is known, and otherwise by the shell on Windows", () => {
  const command = (platform, env) => npmCommand(["install"], { platform, env });
  const script = "C:\\Program Files\\nodejs\\node_modules\\npm\\bin\\npm-cli.js";
  const shell = "C:\\Windows\\system32\\cmd.exe";
  assert.deepEqual(command("win32", { npm_execpath: script }), [process.execPath, script, "install"]);
  assert.deepEqual(command("win32", { ComSpec: shell }), [shell, "/d", "/c", "npm", "install"]);
  assert.deepEqual(command("win32", { npm_execpath: "pnpm.cjs" }), ["cmd.exe", "/d", "/c", "npm", "install"]);
  assert.deepEqual(command("linux", {}), ["npm", "install"]);
});

test("an npm that cannot be started is named as the cause, and the connection is not blamed", (t) => {
  const checkout = mkdtempSync(join(tmpdir(), "bfs-board-setup-"));
  t.after(() => rmSync(checkout, { recursive: true }));
  for (const path of ["scripts/shell.mjs", "scripts/setup/packages.mjs", "package-lock.json"]) {
    cpSync(path, join(checkout, path));
  }
  const script = `import("./scripts/setup/packages.mjs").then(({ ensurePackages }) => ensurePackages())`;
  const options = { cwd: checkout, env: { PATH: checkout }, encoding: "utf8" };
  const { status, stderr } = spawnSync(process.execPath, ["--eval", script], options);
  assert.equal(status, 1);
  assert.match(stderr, /could not be started .* on PATH/);
  assert.doesNotMatch(stderr, /connection/);
});
