// Makes sure that the npm packages in the lock file are installed. It imports none of them.
import { existsSync, readFileSync } from "node:fs";
import { attempt, fail, say } from "../shell.mjs";

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/** @param {[string, { version: string, optional?: boolean }]} entry */
function isSatisfied([folder, { version, optional }]) {
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) ? readJson(manifest).version === version : optional;
}

/**
 * On Windows `npm` is a batch file, which only the shell can start.
 * @param {string[]} args Words that need no quoting.
 * @returns {import("../shell.mjs").Command}
 */
export function npmCommand(args, { platform, env } = process) {
  if (env.npm_execpath?.endsWith("npm-cli.js")) return [process.execPath, env.npm_execpath, ...args];
  return platform === "win32" ? [env.ComSpec ?? "cmd.exe", "/d", "/c", "npm", ...args] : ["npm", ...args];
}

export function ensurePackages() {
  if (Number.parseInt(process.versions.node, 10) < 20) {
    fail(`Node 20 or newer is needed, and this is ${process.version}. Install it from https://nodejs.org.`);
  }
  const { "": _project, ...locked } = readJson("package-lock.json").packages;
  if (Object.entries(locked).every(isSatisfied)) return;

  say("installing npm packages");
  // Without --ignore-scripts, npm would run `prepare`, which is this build.
  const install = ["install", "--ignore-scripts", "--include=dev", "--no-save", "--no-audit", "--no-fund"];
  if (!attempt(npmCommand(install))) {
    fail("npm could not install the packages. The reason is above.");
  }
}
