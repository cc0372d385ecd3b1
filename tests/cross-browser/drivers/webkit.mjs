// WebKitGTK, by the W3C WebDriver protocol. It needs a display. `puppeteer.mjs` describes the methods.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { findOnPath } from "../../../scripts/shell.mjs";

const KEY_CODES = {
  Enter: "\uE006",
  Control: "\uE009",
  Escape: "\uE00C",
  End: "\uE010",
  Home: "\uE011",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function request(method, url, body) {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${url}: ${value.error}: ${value.message}`);
  return value;
}

async function startSession() {
  const program = findOnPath("WebKitWebDriver");
  if (!program || !process.env.DISPLAY) throw new Error("These tests need WebKitWebDriver, and a display or xvfb-run.");
  const port = await freePort();
  const server = spawn(program, ["--host=127.0.0.1", `--port=${port}`], { stdio: "ignore" });
  process.once("exit", () => server.kill());
  const origin = `http://127.0.0.1:${port}`;
  await expect(() => request("GET", `${origin}/status`)).toPass({ timeout: 60_000 });
  const { sessionId } = await request("POST", `${origin}/session`, { capabilities: {} });
  return { server, send: (method, path, body) => request(method, `${origin}/session/${sessionId}${path}`, body) };
}

export async function startWebKit() {
  const { server, send } = await startSession();
  const act = (type, actions) => send("POST", "/actions", { actions: [{ type, id: type, actions }] });
  const at = ([x, y]) => ({ x: Math.round(x), y: Math.round(y) });
  const moveTo = (point) => ({ type: "pointerMove", ...at(point) });
  const key = (type) => (name) => ({ type, value: KEY_CODES[name] ?? name });
  const run = (action, ...args) => send("POST", "/execute/sync", { script: `return (${action})(...arguments)`, args });
  return {
    visit: (url) => send("POST", "/url", { url }),
    run,
    async resize(width, height) {
      // The size is the window's, with its toolbar.
      const [extraWidth, extraHeight] = await run(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
      await send("POST", "/window/rect", { width: width + extraWidth, height: height + extraHeight });
    },
    stroke: (first, ...others) =>
      act("pointer", [
        moveTo(first),
        { type: "pointerDown", button: 0 },
        ...others.map(moveTo),
        { type: "pointerUp", button: 0 },
      ]),
    wheel: (point, deltaY) => act("wheel", [{ type: "scroll", ...at(point), deltaX: 0, deltaY }]),
    chord: (...keys) => act("key", [...keys.map(key("keyDown")), ...keys.toReversed().map(key("keyUp"))]),
    screenshot: async () => Buffer.from(await send("GET", "/screenshot"), "base64"),
    quit: () => send("DELETE", "").finally(() => server.kill()),
  };
}
