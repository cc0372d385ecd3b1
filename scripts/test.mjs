// `npm test`: installs what is missing, builds, and runs the Rust, Node and browser tests.
import "./build.mjs";
import { readdirSync } from "node:fs";
import { ensureBrowser } from "./setup/browser.mjs";
import { packageTool, run, say } from "./shell.mjs";

ensureBrowser();

say("testing the Rust crate");
run(["cargo", "test", "--locked"]);

say("testing in Node");
const nodeTests = readdirSync("tests/node").filter((name) => name.endsWith(".test.mjs"));
run([process.execPath, "--test", ...nodeTests.map((name) => `tests/node/${name}`)]);

say("testing in Chromium");
run(packageTool("@playwright/test/cli.js", "test", "--project=short"));
