// A trap is a fault of ours. It leaves the engine's memory half changed, so a fresh instance takes its place.
import { __wbg_reset_state, codedError, isRefusal, type Refusal } from "./wasm";

/** Each is told that all objects of the engine are lost. */
export const restartListeners = new Set<(error: Refusal) => void>();

let restarts = 0;

/** An object that was made at a lower count is lost. Do not free it: that would damage the new instance. */
export function restartCount(): number {
  return restarts;
}

export function restarted(cause?: unknown): Refusal {
  const message = "BFS Board ran out of memory or met a fault of its own, and had to stop.";
  return codedError("restarted", message, cause) as Refusal;
}

/** Runs something that calls the engine. If that traps, it starts the engine again and throws `restarted`. */
export function guarded<T>(action: () => T): T {
  try {
    return action();
  } catch (cause) {
    if (!(cause instanceof WebAssembly.RuntimeError)) throw cause;
    __wbg_reset_state();
    restarts++;
    const error = restarted(cause);
    for (const listener of restartListeners) listener(error);
    throw error;
  }
}

/** Like `guarded`, for work such as drawing, which has no caller to tell. The listeners show the trap. */
export function guardedQuietly(action: () => void): void {
  try {
    guarded(action);
  } catch (error) {
    if (!isRefusal(error) || error.code !== "restarted") throw error;
  }
}
