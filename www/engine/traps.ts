// A trap leaves the instance with memory taken and objects half changed, so a fresh instance takes its place.
import { __wbg_reset_state, codedError, Descent, type Refusal, Run, Trial } from "./wasm";

/** Hears that all objects of the engine are lost. After the third time in quick succession, it `isInVain` to retry. */
export type RestartListener = (error: Refusal, isInVain: boolean) => void;
export const restartListeners = new Set<RestartListener>();

const QUICK_SUCCESSION_MS = 5000;
const restartTimes: number[] = [];

function restarted(cause?: unknown): Refusal {
  const message = "BFS Board ran out of memory or met a fault of its own, and had to start again.";
  return codedError("restarted", message, cause) as Refusal;
}

/** Runs something that calls the engine. If that traps, it starts the engine again and throws `restarted`. */
export function guarded<T>(action: () => T): T {
  try {
    return action();
  } catch (cause) {
    if (!(cause instanceof WebAssembly.RuntimeError)) throw cause;
    __wbg_reset_state();
    const error = restarted(cause);
    const now = performance.now();
    const isInVain = now - (restartTimes.at(-2) ?? -Infinity) < QUICK_SUCCESSION_MS;
    restartTimes.push(now);
    for (const listener of restartListeners) listener(error, isInVain);
    throw error;
  }
}

/** Guards all methods of these classes. An object that has outlived its instance is refused, and needs no freeing. */
export function guardMethods(...classes: { prototype: object }[]): void {
  for (const { prototype } of classes) {
    for (const [name, { value: method }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
      if (!method || name === "constructor") continue;
      // The glue notes in each object how many restarts came before it.
      Reflect.set(prototype, name, function (this: { __wbg_inst: number }, ...parts: unknown[]) {
        if (this.__wbg_inst === restartTimes.length) return guarded(() => method.apply(this, parts));
        if (name !== "free") throw restarted();
      });
    }
  }
}

// Those that only the full wasm has are guarded where it is used.
guardMethods(Run, Trial, Descent);
