// A folder outside the checkout, in which to be somebody who installs the packages.
import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

export const checkout = fileURLToPath(new URL("../..", import.meta.url));

/** Installing from it takes the last commit, not the working tree. */
export const repositoryUrl = pathToFileURL(checkout).href.replace(/\/$/, "");

/** Returns what the command prints, and throws with all its output if it fails. */
export function run(cwd, [program, ...args], options = {}) {
  try {
    return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe", ...options });
  } catch (error) {
    // Node quotes the line that failed, which in a minified module is all of it.
    throw new Error(`${error.message}\n${error.stdout}`.replace(/^(.{300}).+/gm, "$1…"));
  }
}

export function emptyFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "bfs-board-")));
  after(() => rmSync(folder, { recursive: true }));
  return folder;
}
