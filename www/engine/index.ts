// The stepping API: everything that the package exports, and nothing of the DOM.
import { start } from "./wasm";

export { type Format, type Note, type Parsed, parse } from "./parse";
export type * from "./public";
export { Search } from "./search";

/** Starts the WebAssembly module. Calling it again does nothing. */
export async function init(): Promise<void> {
  start();
}
