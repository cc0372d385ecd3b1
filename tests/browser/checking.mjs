// What the tests of "Check my program" share.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { drive, expect } from "./support.mjs";

export const program = (name) => readFileSync(`tests/programs/${name}`, "utf8");

export function outputOf(name, input) {
  return spawnSync("python3", [`tests/programs/${name}`], { input: `${input}\n`, encoding: "utf8" }).stdout;
}

/** Python and Clang take seconds to start, and minutes on a busy machine. These two only end a test that hangs. */
export const PATIENT = { timeout: 300_000 };
export const LONG_TEST = { timeout: 900_000 };

export function screenOf(page) {
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const box = page.getByRole("textbox", { name: "Your program" });
  const stop = page.getByRole("button", { name: "Stop" });
  return {
    box,
    stop,
    board: drive(page.locator(".picture bfs-board")),
    press,
    verdict: page.locator(".verdict").getByRole("status"),
    /** The editor draws only the lines in view, so this asks it for its text. */
    source: () => box.evaluate((node) => node.cmTile.view.state.doc.toString()),
    litLine: () => box.getAttribute("data-line"),
    queue: () => page.locator(".their-queue li").allInnerTexts(),
    async check(source) {
      await box.fill(source);
      await press("Check");
      await expect(stop).toHaveCount(0, PATIENT);
    },
  };
}

/** The exact addresses on the CDN are answered from node_modules. `change` may spoil a file, or refuse it with `null`. */
export async function answerCdn(page, change = (bytes) => bytes) {
  const asked = [];
  const server = createServer((request, response) => {
    const [, name, version, path] = request.url.match(/^\/npm\/(.+)@([^/]+)\/(.+)$/);
    const isInstalled = JSON.parse(readFileSync(`node_modules/${name}/package.json`)).version === version;
    const bytes = isInstalled ? change(readFileSync(`node_modules/${name}/${path}`), path) : null;
    asked.push(path);
    response.writeHead(bytes ? 200 : 404, { "Access-Control-Allow-Origin": "*" }).end(bytes ?? "");
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  // A routed answer cannot be as large as the compiler, so the page is sent on to this server.
  await page.route("https://cdn.jsdelivr.net/**", (route) => {
    const location = `http://127.0.0.1:${server.address().port}${new URL(route.request().url()).pathname}`;
    return route.fulfill({ status: 307, headers: { location, "Access-Control-Allow-Origin": "*" } });
  });
  return asked;
}

export function drop(page, text, name, selector = "body") {
  return page.evaluate(
    ([text, name, selector]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document
        .querySelector(selector)
        .dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
    },
    [text, name, selector],
  );
}
