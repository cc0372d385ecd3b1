// Runs other programs and reports to the person at the terminal.
import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The checkout. Every script works from here, wherever it was started. */
export const root = fileURLToPath(new URL("..", import.meta.url)).replace(/[\\/]$/, "");
process.chdir(root);

/** Goes to standard error, since `npm pack` prints its answer on standard output. @param {string} message */
export function say(message) {
  console.error(`bfs-board: ${message}`);
}

/** Ends with one line and no stack trace. @param {string} message @returns {never} */
export function fail(message) {
  say(message);
  process.exit(1);
}

/** @typedef {[program: string, ...args: string[]]} Command */

/** Shows the output, and says whether the command succeeded. @param {Command} command @param {NodeJS.ProcessEnv} env */
export function attempt([program, ...args], env = {}) {
  const { status, error } = spawnSync(program, args, { stdio: "inherit", env: { ...process.env, ...env } });
  if (error) say(`${program} could not be started (${error.message}). Is it installed, and on PATH?`);
  return status === 0;
}

/** @param {Command} command @param {NodeJS.ProcessEnv} [env] */
export function run(command, env) {
  if (!attempt(command, env)) fail(`this failed: ${command.join(" ")}`);
}

/** What a command prints, or null if it is missing or fails. @param {Command} command @param {NodeJS.ProcessEnv} env */
export function ask([program, ...args], env = {}) {
  const { status, stdout } = spawnSync(program, args, {
    encoding: "utf8",
    env: { ...process.env, ...env },
    maxBuffer: Infinity,
  });
  return status === 0 ? stdout.trim() : null;
}

/**
 * A package's script, run without npx or a shell.
 * @param {string} script Its path within node_modules.
 * @param {string[]} args
 * @returns {Command}
 */
export function packageTool(script, ...args) {
  return [process.execPath, join("node_modules", script), ...args];
}

/** @param {string} path */
export function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The first of these programs that is on PATH. @param {string[]} names */
export function findOnPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
}
