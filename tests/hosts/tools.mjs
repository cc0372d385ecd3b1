import { execFileSync } from "node:child_process";
import { delimiter, resolve } from "node:path";

const PATH = [resolve(".tools/mdbook/bin"), resolve(".tools/python/bin"), process.env.PATH].join(delimiter);

/** Runs a command in a site's folder, with the tools that .ci/run installs. */
export function runIn(site, command) {
  const [program, ...args] = command.trim().split(" ");
  execFileSync(program, args, { cwd: site.path(), env: { ...process.env, PATH }, stdio: "pipe" });
}
