// The only importer of the generated glue.
import { inflateSync, strToU8 } from "fflate/browser";
import {
  checkProblem as checkAnyProblem,
  type Fault,
  type FilledProblem,
  initSync,
  readLink as readAnyLink,
} from "../../build/wasm/glue";
import { packed } from "../../build/wasm/packed";

export * from "../../build/wasm/glue";
export { KEYS } from "../../build/wasm/keys";

/** A checked problem whose walls are text, which is cheap to keep and to hand back. */
export type Setup = KnightSetup | SnakesSetup;
export type KnightSetup = Extract<FilledProblem<string>, { board: "knight" }> & { leap: [number, number] };
export type SnakesSetup = Extract<FilledProblem<string>, { board: "snakes" }>;

/** The page draws the knight's board and the snakes board. */
export const checkProblem = checkAnyProblem as (problem: unknown) => Setup;
export const readLink = (text: string) => readAnyLink(text) as ReturnType<typeof readAnyLink> & { problem: Setup };

/** An error that has a code, and the facts for wording it. Its own message is the English one. */
export type Refusal = Error & (Fault | { code: "no-wasm" });

export function codedError(code: string, message: string, cause?: unknown): Error & { code: string } {
  return Object.assign(new Error(message, { cause }), { code });
}

/** Whether the engine threw it on purpose. The browser's own errors have a number for their code. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && "code" in error && typeof error.code === "string";
}

let started = false;

/** Starts the module, once. It is synchronous so that a sleeping board can answer a call or a print at once. */
export function start(): void {
  if (started) return;
  try {
    const deflated = strToU8(atob(packed), true);
    initSync({ module: inflateSync(deflated) });
    started = true;
  } catch (cause) {
    throw codedError(
      "no-wasm",
      "BFS Board needs WebAssembly, which is missing or blocked here. A content security policy must allow 'wasm-unsafe-eval'.",
      cause,
    );
  }
}
