// The only importer of the generated glue.
/// <reference lib="esnext.typedarrays" />
import { inflateSync, strToU8 } from "fflate/browser";
import { type Fault, type FilledProblem, initSync, type TaskPicture } from "../../build/wasm/glue";
import { packed } from "../../build/wasm/packed";

export type { Language as ProgramLanguage } from "../../build/wasm/glue";
export * from "../../build/wasm/glue";
export { KEYS } from "../../build/wasm/keys";

/** A checked problem whose walls and starts are text, which is cheap to keep and to hand back. */
export type Setup = FilledProblem<string>;
/** A case of a task, as a board. */
export type Picture = TaskPicture<unknown>;
export type SnakesSetup = Extract<Setup, { board: "snakes" }>;
export type GraphSetup = Extract<Setup, { board: "graph" }>;
export type RectangleSetup = Exclude<Setup, SnakesSetup | GraphSetup>;

/** An error that has a code, and the facts for wording it. Its own message is the English one. */
export type Refusal = Error & (Fault | { code: "no-wasm" } | { code: "problem-as-text" } | { code: "restarted" });

export function codedError(code: string, message: string, cause?: unknown): Error & { code: string } {
  return Object.assign(new Error(message, { cause }), { code });
}

/** Whether the engine threw it on purpose. The browser's own errors have a number for their code. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && "code" in error && typeof error.code === "string";
}

let started = false;

let compiled: WebAssembly.Module | undefined;

/** Does most of the work of `start` with the browser's own means, which are faster and let it breathe. */
export async function prepare(): Promise<void> {
  try {
    const inflated = new Blob([Uint8Array.fromBase64(packed)])
      .stream()
      .pipeThrough(new DecompressionStream("deflate-raw"));
    compiled = await WebAssembly.compile(await new Response(inflated).arrayBuffer());
  } catch {
    // An older browser lacks these means. `start` then does the work, or says what is missing.
  }
}

/** Starts the module, once. It is synchronous so that a sleeping board can answer a call or a print at once. */
export function start(): void {
  if (started) return;
  try {
    initSync({ module: compiled ?? inflateSync(strToU8(atob(packed), true)) });
    started = true;
  } catch (cause) {
    throw codedError(
      "no-wasm",
      "BFS Board needs WebAssembly, which is missing or blocked here. A content security policy must allow 'wasm-unsafe-eval'.",
      cause,
    );
  }
}
