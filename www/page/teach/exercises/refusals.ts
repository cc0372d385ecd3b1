import { isRefusal, type Refusal } from "../../../engine/wasm";

/** The result of an action, or the refusal that it throws. */
export function orRefusal<Result>(action: () => Result): Result | Refusal {
  try {
    return action();
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return error;
  }
}
