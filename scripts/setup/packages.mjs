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

export function ensurePackages() {
  if (Number.parseInt(process.versions.node, 10) < 20) {
    fail(`Node 20 or newer is needed, and this is ${process.version}. Install it from https://nodejs.org.`);
  }
  const { "": _project, ...locked } = readJson("package-lock.json").packages;
  if (Object.entries(locked).every(isSatisfied)) return;

  say("installing npm packages");
  // Without --ignore-scripts, npm would run `prepare`, which is this build.
  const install = ["install", "--ignore-scripts", "--include=dev", "--no-save", "--no-audit", "--no-fund"];
  const npm = process.env.npm_execpath;
  if (!attempt(npm?.endsWith("npm-cli.js") ? [process.execPath, npm, ...install] : ["npm", ...install])) {
    fail("npm could not install the packages. Check the connection to your registry.");
  }
}
