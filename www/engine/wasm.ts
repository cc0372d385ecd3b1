// The only importer of the generated glue.
import { type FilledProblem, initSync } from "../../build/wasm/glue";
import { packed } from "../../build/wasm/packed";
import { unpack } from "./lzma";

export * from "../../build/wasm/glue";

/** A checked problem whose walls are text, which is cheap to keep and to hand back. */
export type Setup = FilledProblem<string>;
export type KnightSetup = Extract<Setup, { board: "knight" }>;
export type SnakesSetup = Extract<Setup, { board: "snakes" }>;

export function codedError(code: string, message: string, cause?: unknown): Error & { code: string } {
  return Object.assign(new Error(message, { cause }), { code });
}

let started = false;

/** Starts the module, once. It is synchronous so that a sleeping board can answer a call or a print at once. */
export function start(): void {
  if (started) return;
  try {
    const text = atob(packed);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    initSync({ module: unpack(bytes) });
    started = true;
  } catch (cause) {
    throw codedError(
      "no-wasm",
      "BFS Board needs WebAssembly, which is missing or blocked here. A content security policy must allow 'wasm-unsafe-eval'.",
      cause,
    );
  }
}
