// Builds a host's site from the blocks in docs/hosts.md, so that the recipes are what is tested.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { dirname, extname, join } from "node:path";
import { test as base, drive, expect } from "./support.mjs";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** The blocks under a heading. `files` has those whose introduction ends in a file's name. */
export function recipe(heading) {
  const sections = readFileSync("docs/hosts.md", "utf8").split(/^## /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`));
  if (!section) throw new Error(`docs/hosts.md has no section "${heading}"`);
  const found = [...section.matchAll(/(?:`([^`\n]+)`:\n\n)?^```\w+\n(.*?)^```$/gms)];
  return {
    blocks: found.map(([, , text]) => text),
    files: Object.fromEntries(found.filter(([, name]) => name).map(([, name, text]) => [name, text])),
  };
}

export async function readyBoard(element) {
  await expect(element.getByRole("application").first()).toBeVisible();
  return drive(element);
}

export async function expectLayer(board, layer) {
  await expect.poll(async () => (await board.frame()).layer).toBe(layer);
}

export const test = base.extend({
  /** An empty folder to fill, and a server for it on loopback. */
  site: async ({ context }, use, testInfo) => {
    const servers = [];
    const path = (name = "") => testInfo.outputPath("site", name);
    // Some hosts link fonts and libraries from the web. They get an empty answer, so the tests stay offline.
    await context.route(
      ({ protocol, hostname }) => protocol.startsWith("http") && hostname !== "127.0.0.1",
      (route) => route.fulfill({ body: "", headers: { "access-control-allow-origin": "*" } }),
    );
    await use({
      path,
      copy: (from, name) => cpSync(from, path(name), { recursive: true, dereference: true }),
      write(files) {
        for (const [name, text] of Object.entries(files)) {
          mkdirSync(dirname(path(name)), { recursive: true });
          writeFileSync(path(name), text);
        }
      },
      async serve(folder = "", headers = {}) {
        const server = createServer(async (request, response) => {
          const name = new URL(request.url, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
          const body = await readFile(join(path(folder), name)).catch(() => null);
          const status = body ? 200 : name === "/favicon.ico" ? 204 : 404;
          response.writeHead(status, { "content-type": TYPES[extname(name)] ?? "text/plain", ...headers }).end(body);
        });
        servers.push(server);
        await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
        return `http://127.0.0.1:${server.address().port}/`;
      },
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});
