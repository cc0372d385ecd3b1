// Serves dist/ on loopback: on the port in PORT (0 for any), else on the first free one from 8000.
import { context } from "esbuild";
import { fail, root } from "./shell.mjs";

const host = "127.0.0.1";
const wanted = process.env.PORT ? { port: Number(process.env.PORT) } : {};
const server = await context({ absWorkingDir: root, logLevel: "silent" });
const { port } = await server
  .serve({ servedir: "dist", host, ...wanted })
  .catch((error) => fail(`dist/ could not be served: ${error.message}`));
console.log(`BFS Board is at http://${host}:${port}/ (Ctrl+C stops it)`);
