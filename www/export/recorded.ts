import type { Setup } from "../engine/wasm";
import { Session } from "../model/session";

export function pause(signal?: AbortSignal): Promise<void> {
  return new Promise<void>((resume) => setTimeout(resume)).then(() => signal?.throwIfAborted());
}

/** Lends a finished search of its own, so that the board on screen may go on playing, or change. */
export async function withRecording<Result>(
  problem: Setup,
  signal: AbortSignal | undefined,
  use: (session: Session) => Promise<Result> | Result,
): Promise<Result> {
  const session = new Session(problem, () => {});
  try {
    session.slices.run();
    while (!session.slices.finished) await pause(signal);
    return await use(session);
  } finally {
    session.free();
  }
}
