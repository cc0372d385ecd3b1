// The wasm memory that reading a text takes. It never shrinks, so each text gets an engine of its own.
import { pathToFileURL } from "node:url";
import { check } from "./measure.mjs";
import { within } from "./table.mjs";

const MEBIBYTE = 2 ** 20;

/** @param {string} row @param {number} count */
const rows = (row, count) => `${row}\n`.repeat(count);

/** Each is near the limit of 16 MiB, with its format or the code of its refusal. @type {[string, () => string, string][]} */
const TEXTS = [
  ["one run of digits", () => "1234567890".repeat(1_670_000), "bad-number"],
  ["one-digit numbers", () => "1 ".repeat(8_380_000), "surplus"],
  ["a maze of digits", () => `4090 4090\n${rows("1".repeat(4090), 4090)}`, "boj-2178"],
  ["a drawn maze", () => `S${".".repeat(4088)}E\n${rows(".#".repeat(2045), 4089)}`, "drawn-maze"],
];

/** @param {string} name @returns {Promise<[typeof import("bfs-board"), WebAssembly.Memory]>} */
async function freshEngine(name) {
  const engine = await import(`${pathToFileURL("dist/engine.mjs")}?${encodeURIComponent(name)}`);
  const { Instance } = WebAssembly;
  let memory;
  WebAssembly.Instance = class extends Instance {
    /** @param {WebAssembly.Module} module @param {WebAssembly.Imports} [imports] */
    constructor(module, imports) {
      super(module, imports);
      memory = this.exports.memory;
    }
  };
  await engine.init();
  WebAssembly.Instance = Instance;
  return [engine, /** @type {WebAssembly.Memory} */ (/** @type {unknown} */ (memory))];
}

export async function readingRows() {
  const measured = [];
  for (const [name, make, expected] of TEXTS) {
    const [engine, memory] = await freshEngine(name);
    const text = make();
    let outcome;
    try {
      outcome = engine.parse(text).format;
    } catch (error) {
      outcome = /** @type {{ code: string }} */ (error).code;
    }
    check(outcome, expected, name);
    const used = memory.buffer.byteLength / MEBIBYTE;
    const size = text.length / MEBIBYTE;
    measured.push(within(`Node: wasm memory to read ${name}`, used, "the text", size, 8, "MiB"));
  }
  return measured;
}
